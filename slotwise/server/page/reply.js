// A reply's parts as elements. Whatever sends a message is a button with the payload as its `value`.
import { element } from "./dom.js";
import { settings, word } from "./settings.js";

const ADDRESS = /(https?:\/\/[^\s<>“”]*[^\s<>“”.,;:!?)])/;

export function bubble(who, text, person, ...more) {
  const speaker = person
    ? element("b", { className: "person" }, person)
    : element("span", { className: "spoken" }, word(who === "user" ? "you" : "assistant"));
  const parts = who === "user" ? [text] : text.split(ADDRESS).map((each, n) => (n % 2 ? link(each, {}, each) : each));
  return element("div", { className: `bubble ${who}`, dir: "auto" }, speaker, ...parts, ...more);
}

export function partsOf({ text, images, person, sources = [], display = {} }) {
  const { cards, table, booking, before = text, after } = display;
  const pictures = images.map((src) => picture(src, word("picture")));
  return [
    (before || pictures.length > 0) && bubble("bot", before, person, ...pictures),
    ...sources.map(source),
    cards && element("ol", { className: "cards" }, ...cards.map(card)),
    table && comparison(table),
    after && bubble("bot", after),
    booking && bookingCard(booking),
  ];
}

/** Those of its buttons that no card or table already stands for, and its picker. */
export function answersOf({ buttons, display = {} }) {
  const listed = new Set((display.cards?.length > 1 ? display.cards : display.table?.rows ?? []).map((row) => row.payload));
  const chips = buttons.filter(({ payload }) => !listed.has(payload))
    .map(({ title, payload }) => element("button", { type: "button", className: "chip", value: payload }, title));
  return [...chips, display.picker && picker(display.picker)].filter(Boolean);
}

/** Two thumbs. Pressing the chosen one again takes the rating back. */
export function rating(send) {
  const thumbs = ["helpful", "unhelpful"].map((name) =>
    element("button", { type: "button", className: name, ariaLabel: word(name), title: word(name), ariaPressed: "false" }));
  for (const thumb of thumbs) {
    thumb.onclick = () => {
      const isChosen = thumb.ariaPressed === "false";
      for (const each of thumbs) each.ariaPressed = String(isChosen && each === thumb);
      send(isChosen ? thumb === thumbs[0] : null);
    };
  }
  return element("div", { className: "rating" }, ...thumbs);
}

/** What the user saw on the thing that sent this message, if it came from the reply. */
export function titleOf(message, { buttons, display = {} }) {
  const { cards = [], table, picker } = display;
  const pressed = [...buttons, ...cards, ...(table?.rows ?? [])].find(({ payload }) => payload === message);
  const value = picker && message?.match(/"([\d:-]+)"\}$/)?.[1];
  if (pressed || !value || message !== pickedPayload(picker, value)) return pressed?.title ?? message;
  if (picker.type === "time") return value;
  const day = new Date(`${value}T12:00`);
  return isNaN(day) ? value : day.toLocaleDateString(navigator.languages.find((each) => each.startsWith(settings.language)) ?? settings.language, { dateStyle: "full" });
}

function link(href, properties, ...children) {
  return element("a", { href, target: "_blank", rel: "noopener noreferrer", ...properties }, ...children);
}

function picture(src, alt) {
  return element("img", { referrerPolicy: "no-referrer", src, alt });
}

function source({ file, heading, row, column }) {
  const parts = file ? [heading, file] : [row, column?.replaceAll("_", " ")];
  return element("p", { className: "source" }, word("source"), element("cite", {}, parts.filter(Boolean).join(" · ")));
}

function named({ title, payload }) {
  return payload ? element("button", { type: "button", className: "pick", value: payload }, title) : title;
}

function details(lines) {
  return lines.length > 0 && element("dl", {}, ...lines.map(({ heading, text, unmet }) =>
    element("div", { className: unmet ? "unmet" : "" },
      element("dt", {}, heading),
      element("dd", { dir: "auto" }, text, unmet && element("span", { className: "spoken" }, word("unmet"))))));
}

function card(row) {
  const image = row.image && picture(row.image, "");
  if (image) image.onerror = () => image.remove();
  return element("li", { className: "card" }, image, element("div", {},
    row.near_miss && element("p", { className: "badge" }, word("near_miss")),
    element("h2", { dir: "auto" }, named(row)),
    details(row.details),
    row.link && link(row.link, { className: "more", ariaLabel: word("link_to", row) }, word("link"))));
}

/** A few rows stand side by side. More would be too wide for a phone, so each gets a line. */
function comparison({ headings, rows }) {
  const header = (scope, content) => element("th", { scope }, content);
  const cell = (text) => element("td", { dir: "auto" }, text);
  const [top, lines] = rows.length <= 3
    ? [rows.map(named), headings.map((heading, n) => [heading, rows.map(({ cells }) => cells[n])])]
    : [headings, rows.map((row) => [named(row), row.cells])];
  return element("div", { className: "comparison", tabIndex: 0, role: "group", ariaLabel: word("comparison") },
    element("table", {},
      element("thead", {}, element("tr", {}, cell(""), ...top.map((each) => header("col", each)))),
      element("tbody", {}, ...lines.map(([name, cells]) => element("tr", {}, header("row", name), ...cells.map(cell))))));
}

function bookingCard({ reference, details: lines, cancelled, calendar }) {
  const href = calendar && URL.createObjectURL(new Blob([calendar], { type: "text/calendar" }));
  return element("div", { className: `booking${cancelled ? " cancelled" : ""}` },
    element("h2", {}, element("small", {}, word(cancelled ? "cancelled" : "reference")), " ", element("span", {}, reference)),
    details(lines),
    href && element("a", { className: "chip", href, download: `${reference}.ics` }, word("calendar")));
}

function pickedPayload({ task, slot }, value) {
  return `/${task}{${JSON.stringify(slot)}: "${value}"}`;
}

function picker(asked) {
  const field = element("input", { type: asked.type, min: asked.min ?? "", max: asked.max ?? "", required: true });
  const use = element("button", { className: "chip filled" }, word("use_picked"));
  field.oninput = () => (use.value = pickedPayload(asked, field.value));
  return element("form", { className: "picker" }, element("label", {}, word(`pick_${asked.type}`), field), use);
}
