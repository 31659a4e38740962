// What the pages are made of.
import { refresh, toast } from "./api.js";
import { element } from "./dom.js";

const SIGNS = {
  rated_down: "Rated down", handed_off: "Handed off", not_understood: "Not understood", corrected: "Corrected",
  rephrased: "Rephrased", abandoned: "Abandoned", no_match: "No match", second_opinion: "Second opinion", unsure: "Unsure",
};

export const text = (tag, className, ...children) => element(tag, { className }, ...children);
export const row = (...children) => text("div", "row", ...children);
export const note = (...children) => text("p", "note", ...children);
export const problem = (words) => element("p", { className: "problem", role: "alert" }, words);
export const empty = (words, action) => text("div", "empty", element("p", {}, words), action);
export const link = (href, words, className = "button") => element("a", { href, className }, words);
export const counted = (count, noun) => `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;
export const signs = (names) => [...new Set(names)].map((name) => text("span", `sign ${name}`, SIGNS[name]));
export const lines = (written) => written.split("\n").map((line) => line.trim()).filter(Boolean);

export function heading(title, about, ...actions) {
  return text("div", "heading", element("div", {}, element("h1", {}, title), about && note(about)), row(...actions));
}

export function card(title, action, ...children) {
  return text("section", "card", text("div", "top", element("h2", { dir: "auto" }, title), action), ...children);
}

export function button(words, onclick, properties = {}) {
  const made = element("button", { type: "button", ...properties }, words);
  made.onclick = () => onclick(made);
  return made;
}

export function list(items, show) {
  return text("ul", "list", ...items.map((item) => element("li", {}, ...show(item))));
}

export function table(label, headings, rows) {
  const head = element("tr", {}, ...headings.map((each) => element("th", { scope: "col" }, each)));
  const body = rows.map((cells) => element("tr", {}, ...cells.map((cell) => element("td", { dir: "auto" }, cell))));
  return element("div", { className: "scroll", tabIndex: 0, role: "group", ariaLabel: label },
    element("table", {}, element("thead", {}, head), element("tbody", {}, ...body)));
}

export function when(moment) {
  const date = new Date(typeof moment === "number" ? 1000 * moment : moment);
  return date.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

export function field(label, control, hint) {
  return text("div", "field", element("label", {}, element("span", {}, label), control), hint && element("small", {}, hint));
}

export const input = (value = "", properties = {}) => element("input", { value: value ?? "", ...properties });
export const area = (value = "", properties = {}) => element("textarea", { value: value ?? "", rows: 3, ...properties });

/** `options` are pairs of a value and its words. */
export function select(options, value) {
  return element("select", {}, ...options.map(([own, words]) => element("option", { value: own, selected: own === value }, words)));
}

/** A form over the page. If `submit` fails, it stays open and says why, so nothing typed is lost. */
export function ask(title, verb, fields, submit) {
  const fault = problem("");
  const save = element("button", { className: "primary" }, verb);
  const form = element("form", {}, element("h2", {}, title), ...fields, fault, row(button("Cancel", () => dialog.close()), save));
  const dialog = element("dialog", { ariaLabel: title, onclose: () => dialog.remove() }, form);
  form.onsubmit = async (event) => {
    event.preventDefault();
    save.disabled = true;
    try {
      const done = await submit();
      await refresh();
      dialog.close();
      toast(done);
    } catch (error) {
      fault.textContent = error.message;
    }
    save.disabled = false;
  };
  document.body.append(dialog);
  dialog.showModal();
}

export function bubble(who, words, ...more) {
  return element("div", { className: `bubble ${who}` }, element("p", { dir: "auto" }, words), ...more);
}
