import { act, call, draft, edit } from "./api.js";
import { element } from "./dom.js";
import { ask, bubble, button, card, counted, empty, heading, link, list, note, problem, row, text, when } from "./parts.js";

const VERDICTS = { passed: "Passed", failed: "Failed", unchecked: "Needs a real action" };

export async function publishPage() {
  const about = "Customers get the draft only when you publish it.";
  if (draft.problem) return [heading("Publish", about, draft.changed.length > 0 && discarder()), problem(draft.problem), history()];
  if (!draft.changed.length) {
    const words = draft.bot ? "Everything is published. “slotwise serve” serves this bot, and takes each publication while it runs." : "There is nothing to publish yet.";
    return [heading("Publish", about), empty(words, link("#build", "Build")), history()];
  }
  const { files, conflicts, tests, replayed, changes } = await call("preview");
  const failed = tests.filter(({ verdict }) => verdict !== "passed");
  const anyway = tests.some(({ verdict }) => verdict === "failed");
  const overwrite = conflicts.length > 0;
  const publish = async () => (await call(`publish?${new URLSearchParams({ anyway, overwrite })}`, {}), "Published.");
  return [
    heading("Publish", about, discarder(), button(anyway || overwrite ? "Publish anyway" : "Publish", (own) => act(own, publish), { className: anyway || overwrite ? "danger" : "primary" })),
    overwrite && problem(`Also changed outside the draft: ${conflicts.join(", ")}. To publish would overwrite that change.`),
    card("What has changed", null,
      list(draft.edits, (title) => [element("span", { dir: "auto" }, title)]),
      ...Object.entries(files).map(([name, difference]) => element("details", {}, element("summary", {}, name), diff(difference)))),
    card("Tests", tests.length > 0 && note(`${tests.length - failed.length} of ${tests.length} passed`), tests.length
      ? element("div", {}, list(failed, tested),
        element("details", {}, element("summary", {}, "Those that passed"), list(tests.filter((each) => !failed.includes(each)), tested)))
      : empty("There are none yet. Each message that you teach adds one.")),
    card("Recent conversations, replayed", replayed > 0 && note(`${changes.length} of ${counted(replayed, "turn")} would change`),
      changes.length ? list(changes, changed) : empty(replayed ? "Every reply would stay as it is." : "There are none to replay yet.")),
    history(),
  ];
}

function tested({ name, verdict, report, is_taught: isTaught }) {
  const drop = isTaught && report && button("Drop this test", (own) => act(own, () => edit({ kind: "drop_test", name })));
  return [element("div", { dir: "auto" }, name, report && element("pre", { tabIndex: 0 }, report)), row(drop, text("span", `sign ${verdict}`, VERDICTS[verdict]))];
}

function discarder() {
  const discard = async () => (await call("discard", {}), "Discarded the draft.");
  return button("Discard", () => ask("Discard the draft?", "Discard", [note("All that has not been published will be lost.")], discard));
}

function diff(difference) {
  if (!difference) return note("It is too large to compare, or is not text.");
  const kinds = { "+": "ins", "-": "del" };
  return element("pre", { tabIndex: 0 }, ...difference.split("\n").map((line) => element(kinds[line[0]] ?? "span", {}, `${line}\n`)));
}

function changed({ conversation, seq, said, before, after }) {
  return [text("div", "group", link(`#conversation/${conversation}/${seq}`, said, ""),
    text("div", "halves", element("div", {}, note("Now"), bubble("bot", before)), element("div", {}, note("With the draft"), bubble("person", after))))];
}

function history() {
  const rollBack = async () => `Rolled back: ${await call("rollback", {})}`;
  return draft.publications.length > 0 && card("Published", draft.can_roll_back && button("Roll back the latest", (own) => act(own, rollBack)),
    list(draft.publications.toReversed(), ({ title, at }) => [element("span", { dir: "auto" }, title), note(when(at))]));
}
