import { call } from "./api.js";
import { element } from "./dom.js";
import { button, card, counted, empty, heading, link, note, row, table, text } from "./parts.js";

const PAGE = 50;

export async function overviewPage() {
  const figures = await call("overview");
  const totals = [["Conversations", figures.conversations], ["With trouble", figures.troubled], ["Tasks finished", figures.finished], ["Handed off", figures.handed_off]];
  return [
    heading("Overview", figures.is_partial ? `The latest ${counted(figures.conversations, "conversation")}.` : "The last 30 days."),
    text("dl", "totals", ...totals.map(([name, count]) => text("div", "card", element("dt", {}, name), element("dd", {}, count.toLocaleString())))),
    card("Conversations a day", row(text("span", "key", "All"), text("span", "key troubled", "With trouble")),
      figures.conversations ? columns(figures.by_day) : empty("No conversations yet. Publish the bot and serve it.")),
    text("div", "thirds",
      card("Finished tasks", null, bars(figures.tasks, "None has been finished yet.")),
      card("Where forms are abandoned", null, bars(figures.abandoned, "None has been abandoned.")),
      card("Asked for, and not found", null, bars(figures.lacked, "The table had all that was asked for."))),
    ...(await Promise.all(figures.tables.map(savedCard))),
  ];
}

function sized(className, side, share) {
  const bar = text("i", className);
  bar.style[side] = `${100 * share}%`;
  return bar;
}

function columns(days) {
  const most = Math.max(...days.map((each) => each.conversations));
  const named = (day) => new Date(`${day}T12:00`).toLocaleDateString(undefined, { day: "numeric", month: "short" });
  const column = ({ day, conversations, troubled }) => {
    const title = `${named(day)}: ${counted(conversations, "conversation")}, ${troubled} with trouble`;
    return element("div", { title, role: "img", ariaLabel: title }, sized("", "height", conversations / most), sized("troubled", "height", troubled / most));
  };
  return text("div", "chart",
    text("div", "axis", element("span", {}, most.toLocaleString()), element("span", {}, "0")),
    text("div", "columns", ...days.map(column)),
    text("div", "days", element("span", {}, named(days[0].day)), element("span", {}, named(days.at(-1).day))));
}

function bars(counts, ifNone) {
  if (!counts.length) return empty(ifNone);
  return text("dl", "bars", ...counts.map(([name, count]) => element("div", {},
    element("dt", { dir: "auto" }, name), element("dd", {}, count.toLocaleString(), sized("", "width", count / counts[0][1])))));
}

async function savedCard(name) {
  const path = `saved/${encodeURIComponent(name)}`;
  const body = element("div", {});
  async function turnTo(skip) {
    const { columns: names, rows, total } = await call(`${path}?skip=${skip}`);
    if (!total) return body.replaceChildren(empty("Nothing has been saved yet."));
    body.replaceChildren(
      table(name, names, rows.map((cells) => cells.map((cell) => String(cell ?? "")))),
      text("div", "top", note(`${skip + 1} to ${skip + rows.length} of ${total.toLocaleString()}`), total > PAGE && row(
        button("Newer", () => turnTo(skip - PAGE), { disabled: !skip }),
        button("Older", () => turnTo(skip + PAGE), { disabled: skip + PAGE >= total }))));
  }
  await turnTo(0);
  return card(`Saved: ${name}`, Object.assign(link(`api/${path}/export`, "Export for Excel"), { download: `${name}.xlsx` }), body);
}
