import { element, worded } from "./dom.js";

const styles = element("link", { rel: "stylesheet", href: new URL("inspector.css", import.meta.url) });

const NO_COLUMN = {
  "@text": "the rows' text",
  "@position": "a place in the list",
  "@asked": "the slot that was asked for",
  "@top": "how many rows",
  "@quantity": "a quantity",
  "@reference": "a reference",
};

const OPERATORS = { or: "may also be", not: "is not", dontcare: "does not matter" };

/** Fills the panel with how the bot came to a reply, and returns the button that opens it there. */
export function inspectable(panel, reply) {
  const open = element("button", { className: "inspect", type: "button" }, `Inspect turn ${reply.seq}`);
  const close = element("button", { className: "chip", type: "button" }, "Close");
  const show = () => {
    panel.replaceChildren(close, inspection(reply));
    panel.scrollTop = 0; // the advice is at the top
  };
  open.onclick = () => {
    panel.classList.add("open");
    show();
    panel.focus();
  };
  close.onclick = () => {
    panel.classList.remove("open");
    open.focus();
  };
  show();
  return open;
}

function inspection(reply) {
  if (!styles.isConnected) document.head.append(styles);
  // A reply that an earlier release stored has no clauses and no advice.
  const { heard, clauses = [], advice = [], beliefs, top_rows: topRows, calls, llm, fallbacks, milliseconds } = reply.inspect;
  const points = [...(reply.said ?? "")]; // spans count code points, and a string's indices do not
  const total = Object.values(milliseconds).reduce((sum, each) => sum + each, 0);
  return element("div", { className: "inspection" },
    element("h2", {}, `Turn ${reply.seq}`),
    section("Heard", marked(points, marksOf(heard, clauses)),
      heard.length > 0 ? bars(heard.map(heardBar)) : note("Nothing in this turn was understood.")),
    Boolean(llm) && section("Second opinion", element("p", {}, opinionOf(llm))),
    advice.length > 0 && section("What to change", ...advice.map(adviceOf), advice.some(({ change }) => change) &&
      note("Merge one into bot.yml, fill in any capitals, and run slotwise train.")),
    ...clauses.map((clause, index) =>
      section(clauses.length > 1 ? `Clause ${index + 1}` : "Reading", ...clauseOf(clause, points))),
    ...Object.entries(beliefs).map(([task, slots]) => section(`Beliefs: ${task}`, bars(beliefBars(slots)))),
    ...Object.entries(topRows).map(([task, { count, rows }]) =>
      section(`Top rows: ${task} (${count} matching)`, rows.length > 0 && table(rows))),
    section("Decision", element("p", { className: "decision" },
      ...calls.map(({ action, outcome }) => element("code", {}, `${action}: ${outcome}`)),
      ...reply.acts.map(({ act, slot, name }) => element("code", {}, [act, slot ?? name].filter(Boolean).join(" "))))),
    fallbacks > 0 && section("Wording", element("p", {}, `Lines left to the templates: ${fallbacks}`)),
    section(`Timings (${total.toFixed(1)} ms)`,
      bars(Object.entries(milliseconds).map(([stage, ms]) => [stage, ms / (total || 1), ms.toFixed(2)]))),
  );
}

function section(title, ...children) {
  return element("section", {}, element("h3", {}, title), ...children);
}

function note(text) {
  return element("p", { className: "remark" }, text);
}

function yaml(change) {
  return element("pre", {}, change);
}

function opinionOf({ outcome, doubt, prompt_tokens: sent, completion_tokens: received, milliseconds }) {
  return `Doubt ${doubt.toFixed(2)}: ${outcome.replace("_", " ")}. ${sent} tokens in and ${received} out, in ${milliseconds} ms.`;
}

function adviceOf({ why, change }) {
  return element("div", {}, element("p", {}, why), change && yaml(change));
}

/** An act has one span, so the other parts of a range or an alternative come from the clauses. */
function marksOf(acts, clauses) {
  const taken = clauses.flatMap(({ spans }) => spans).flatMap(({ span, links }) =>
    links.filter((link) => link.taken).map(({ slot }) => ({ span, label: NO_COLUMN[slot] ?? slot })));
  const found = [...acts.filter(({ span }) => span).map(({ span, slot, act }) => ({ span, label: slot ?? act })), ...taken];
  const marks = [];
  for (const { span: [start, end], label } of found.sort((a, b) => a.span[0] - b.span[0])) {
    if (!(start < marks.at(-1)?.end)) marks.push({ start, end, labels: new Set() });
    const mark = marks.at(-1);
    mark.end = Math.max(mark.end, end);
    mark.labels.add(label);
  }
  return marks;
}

function marked(points, marks) {
  const line = element("p", { className: "message", dir: "auto" });
  let done = 0;
  for (const { start, end, labels } of marks) {
    const label = element("small", {}, [...labels].join(", "));
    line.append(points.slice(done, start).join(""), element("mark", {}, points.slice(start, end).join("")), label);
    done = end;
  }
  line.append(points.slice(done).join(""));
  return line;
}

function clauseOf({ span, intents, tasks, spans }, points) {
  const quoted = (place) => element("q", { dir: "auto" }, points.slice(...place).join(""));
  const ranked = (kind, choices) => choices.map(({ name, p }) => chanceBar(`${kind}: ${name}`, p));
  return [
    element("p", { className: "message" }, quoted(span)),
    bars([...ranked("intent", intents), ...ranked("task", tasks)]),
    ...spans.map(({ span: place, links }) => element("div", { className: "links" },
      element("h4", {}, quoted(place), !links.some(({ taken }) => taken) && " was not used"),
      ...links.map(linkOf))),
  ];
}

function linkOf({ slot, operator, value, p, taken, change }) {
  const meaning = [NO_COLUMN[slot] ?? slot, OPERATORS[operator] ?? operator.replace("_", " "), worded(value)].join(" ").replace(/ is $/, "").trim();
  const bar = bars([chanceBar(taken ? `${meaning} (used)` : meaning, p)]);
  bar.classList.toggle("taken", taken);
  return element("div", {}, bar,
    change && element("details", {}, element("summary", {}, "If it means this"), yaml(change)));
}

function chanceBar(label, p) {
  return [label, p, p.toFixed(2)];
}

function heardBar({ act, task, slot, value, score }) {
  return chanceBar([act, slot ?? task].filter(Boolean).join(" ") + (value === null ? "" : ` = ${worded(value)}`), score);
}

function beliefBars(slots) {
  return Object.entries(slots).flatMap(([slot, weights]) =>
    weights.map(({ value, p }) => chanceBar(`${slot} = ${worded(value)}`, p)));
}

function bars(lines) {
  return element("div", { className: "chances" }, ...lines.flatMap(([label, value, figure]) => [
    element("span", {}, label),
    element("progress", { value, ariaLabel: label }),
    element("span", {}, figure),
  ]));
}

function table(rows) {
  const line = (tag, cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, worded(cell))));
  return element("div", { className: "top-rows", tabIndex: 0 }, element("table", {},
    line("th", Object.keys(rows[0])),
    ...rows.map((row) => line("td", Object.values(row)))));
}
