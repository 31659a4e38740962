import { element, worded } from "./dom.js";

/** Fills the panel with how the bot came to a reply. */
export function inspect(panel, reply) {
  const { heard, beliefs, top_rows: topRows, calls, fallbacks, milliseconds } = reply.inspect;
  const total = Object.values(milliseconds).reduce((sum, each) => sum + each, 0);
  panel.replaceChildren(
    element("h2", {}, `Turn ${reply.seq}`),
    ...section("Heard", marked(reply.said ?? "", heard), bars(heard.map(heardBar))),
    ...Object.entries(beliefs).flatMap(([task, slots]) => section(`Beliefs: ${task}`, bars(beliefBars(slots)))),
    ...Object.entries(topRows).flatMap(([task, { count, rows }]) =>
      section(`Top rows: ${task} (${count} matching)`, table(rows))),
    ...section("Decision", element("p", { className: "acts" },
      ...calls.map(({ action, outcome }) => element("code", {}, `${action}: ${outcome}`)),
      ...reply.acts.map(({ act, slot, name }) => element("code", {}, [act, slot ?? name].filter(Boolean).join(" "))))),
    ...(fallbacks ? section("Wording", element("p", {}, `Lines left to the templates: ${fallbacks}`)) : []),
    ...section(`Timings (${total.toFixed(1)} ms)`,
      bars(Object.entries(milliseconds).map(([stage, ms]) => [stage, ms / (total || 1), ms.toFixed(2)]))),
  );
}

function section(title, ...children) {
  return [element("h3", {}, title), ...children];
}

function marked(text, acts) {
  const points = [...text]; // spans count code points, and a string's indices do not
  const spans = acts.filter(({ span }) => span).sort((a, b) => a.span[0] - b.span[0]);
  const line = element("p", { className: "spans", dir: "auto" });
  let done = 0;
  for (const { span: [start, end], slot, act } of spans) {
    if (start < done) continue;
    const label = element("small", {}, slot ?? act);
    line.append(points.slice(done, start).join(""), element("mark", {}, points.slice(start, end).join("")), label);
    done = end;
  }
  line.append(points.slice(done).join(""));
  return line;
}

function heardBar({ act, task, slot, value, score }) {
  const label = [act, slot ?? task].filter(Boolean).join(" ") + (value === null ? "" : ` = ${worded(value)}`);
  return [label, score, score.toFixed(2)];
}

function beliefBars(slots) {
  return Object.entries(slots).flatMap(([slot, weights]) =>
    weights.map(({ value, p }) => [`${slot} = ${worded(value)}`, p, p.toFixed(2)]));
}

function bars(lines) {
  return element("div", { className: "bars" }, ...lines.flatMap(([label, value, figure]) => [
    element("span", {}, label),
    element("progress", { value, ariaLabel: label }),
    element("span", { className: "figure" }, figure),
  ]));
}

function table(rows) {
  const line = (tag, cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, worded(cell))));
  return element("div", { className: "wide" }, element("table", {},
    line("th", Object.keys(rows[0] ?? {})),
    ...rows.map((row) => line("td", Object.values(row)))));
}
