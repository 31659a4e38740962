import { call } from "./api.js";
import { element, worded } from "./dom.js";
import { bubble, card, counted, empty, heading, link, list, note, row, signs, text, when } from "./parts.js";
import { teachButton } from "./teach.js";

const SHOWN = 3; // of a group's messages, until it is opened

export async function reviewPage() {
  const { groups, conversations, taught } = await call("review");
  const top = heading("Review", "What went wrong in the last 30 days, the commonest first.");
  if (!conversations.length) return [top, empty("No conversations yet. Publish the bot and serve it, and they will show up here.", link("#publish", "Publish"))];
  return [
    top,
    card("Similar failures", null, groups.length ? list(groups, (each) => group(each, taught)) : empty("No conversation shows a sign of trouble.")),
    card("Conversations", note("The most troubled first"), list(conversations, (each) => [
      element("div", { dir: "auto" }, link(`#conversation/${each.id}`, each.opening || "Buttons only", ""), note(`${when(each.active_at)} · ${counted(each.turns, "turn")}`)),
      row(...signs(each.troubles.map(({ sign }) => sign))),
    ])),
  ];
}

function group({ title, signs: names, conversations, troubles }, taught) {
  const example = ({ conversation, seq, said, reply }) => text("div", "example",
    element("div", { dir: "auto" }, link(`#conversation/${conversation}/${seq}`, said || "A button was pressed", ""), text("p", "note reply", reply)),
    taught.includes(said.trim()) ? text("span", "sign passed", "Taught") : said && teachButton({ message: said, conversation, seq }));
  const rest = troubles.slice(SHOWN, 50);
  return [text("div", "group",
    text("div", "top", element("strong", { dir: "auto" }, title), row(...signs(names), note(counted(conversations, "conversation")))),
    ...troubles.slice(0, SHOWN).map(example),
    rest.length > 0 && element("details", {}, element("summary", {}, `${rest.length} more`), ...rest.map(example)))];
}

export async function conversationPage(id, seq) {
  const conversation = await call(`conversations/${encodeURIComponent(id)}`);
  const shown = transcript(id, conversation);
  requestAnimationFrame(() => shown.querySelector(`[data-seq="${Number(seq)}"]`)?.scrollIntoView({ block: "center" }));
  return [heading("Conversation", id, link("#review", "Back to Review")), text("section", "card", shown), stateCard(conversation)];
}

export function transcript(id, { turns }) {
  const parts = turns.flatMap(({ seq, said, pressed, text: reply, person, signs: names }, n) => {
    const asked = said !== null && bubble("user", pressed ?? said, !said.startsWith("/") && !person && teachButton({ message: said, conversation: id, seq }));
    if (asked) asked.dataset.seq = seq;
    const before = turns[n - 1]?.person ?? null;
    return [
      person !== before && text("p", "note notice", person ? `${person} took over` : "The bot has it again"),
      asked,
      reply && bubble(person ? "person" : "bot", reply, names.length > 0 && row(...signs(names))),
    ];
  });
  return element("div", { className: "transcript", tabIndex: 0, role: "log", ariaLabel: "Transcript" }, ...parts);
}

export function stateCard({ state }) {
  const tasks = Object.entries(state).map(([task, slots]) => [task, Object.entries(slots).map(([slot, value]) => `${slot}: ${worded(value)}`)]);
  return card("What the bot has so far", null, tasks.length
    ? list(tasks, ([task, values]) => [element("div", { dir: "auto" }, element("strong", {}, task.replaceAll("_", " ")), note(values.join(" · ")))])
    : empty("Nothing has been asked for yet."));
}
