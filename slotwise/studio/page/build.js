import { act, call, draft, edit, plain, refresh, toast } from "./api.js";
import { element } from "./dom.js";
import { area, ask, button, card, counted, empty, field, heading, input, lines, list, note, problem, row, select, table, text } from "./parts.js";

const ROLES = [["search", "Search by it"], ["answer", "Tell it when asked"], ["hidden", "Hide it"]];
const USES = { label: "Names each row", search: "Searched", answer: "Told when asked", hidden: "Hidden" };
const TYPES = {
  category: "One of a few values", list: "A list of values", boolean: "Yes or no", integer: "Whole number", number: "Number",
  date: "Date", time: "Time", email: "Email address", phone: "Phone number", name: "Name", text: "Text",
};
const FIELD_TYPES = ["date", "time", "integer", "name", "email", "phone", "text", "boolean"];
const USUAL_FIELDS = [["date", "date"], ["time", "time"], ["name", "name"], ["email", "email"]];

export function buildPage() {
  const { bot } = draft;
  if (draft.problem) {
    return [heading("The draft does not load"), problem(draft.problem), note("Undo the last edit, discard the draft under Publish, or mend the file that is named.")];
  }
  if (!bot) return [heading("Make a bot", "Start with your products, rooms or classes, one to a row."), dropZone()];
  return [
    heading("Build", "Edits go to a draft. Try them in the chat, and publish when you are happy.", button("Name and greeting", introduce)),
    ...bot.warnings.map((warning) => text("p", "warning", plain(warning))),
    ...bot.searches.map(columnsCard),
    card("Questions and answers", button("Add an answer", () => askFaq()), bot.faq.length
      ? list(bot.faq, (faq) => [described(faq.questions[0] ?? faq.name, faq.answer), row(button("Edit", () => askFaq(faq)), remover("faq", faq.name))])
      : empty("Add what customers often ask, such as your opening hours.")),
    card("Bookings", button("Add a form", askForm), bot.forms.length
      ? list(bot.forms, (form) => [described(form.about, `Asks for: ${form.fields.join(", ")}`), remover("tasks", form.name)])
      : empty("Add a form, and the bot can take bookings and save them for you.")),
    bot.out_of_scope.length > 0 && card("Out of scope", null, list(bot.out_of_scope, (message) => [described(message), remover("out_of_scope", message)])),
    card("Files", null, bot.documents.length > 0 && list(bot.documents, (name) => [described(name, "The bot quotes from it."), remover("documents", name)]), dropZone()),
  ];
}

function described(title, detail) {
  return element("div", { dir: "auto" }, element("strong", {}, title), detail && note(detail));
}

function remover(part, name) {
  return button("Remove", (own) => act(own, () => edit({ kind: "remove", part, name })), { ariaLabel: `Remove ${name}` });
}

function dropZone() {
  const picker = input("", { type: "file", accept: draft.suffixes.join(","), multiple: true, className: "spoken" });
  const words = element("strong", {}, "Drop a spreadsheet or a document here, or choose one");
  const zone = text("label", "drop", picker, words, note("Excel, CSV, Word, PDF or text. A file with the name of an earlier one replaces it."));
  const take = async (files) => {
    for (const file of [...files]) {
      words.textContent = `Reading ${file.name}…`;
      await upload(file, {}).then(toast, (error) => explain(file, error));
    }
    await refresh();
  };
  picker.onchange = () => take(picker.files);
  zone.ondragover = (event) => event.preventDefault();
  zone.ondrop = (event) => {
    event.preventDefault();
    take(event.dataTransfer.files);
  };
  return zone;
}

function upload(file, reading) {
  const given = Object.entries(reading).filter(([, value]) => value);
  return call(`files?${new URLSearchParams([["name", file.name], ...given])}`, file);
}

function explain(file, error) {
  if (error.sheets) askForSheets(file, error.sheets);
  else if (draft.suffixes.some((suffix) => file.name.toLowerCase().endsWith(suffix))) askHowToRead(file, error);
  else toast(error.message, { isProblem: true });
}

function askForSheets(file, sheets) {
  const boxes = sheets.map((sheet, n) => input(sheet, { type: "checkbox", checked: n === 0 }));
  const fields = [note("Each sheet that you tick is searched as a table of its own."), ...boxes.map((box) => text("label", "switch", box, box.value))];
  ask(`Which sheets of ${file.name}?`, "Add", fields, async () => {
    let done = "Added nothing";
    for (const box of boxes.filter((each) => each.checked && !each.disabled)) {
      done = await upload(file, { table: box.value });
      box.disabled = true;
    }
    return done;
  });
}

/** Whatever the newer file is called, it takes this one's place. */
function replacer({ file }) {
  const name = file.split("/").at(-1);
  const picker = input("", { type: "file", accept: name.slice(name.lastIndexOf(".")) });
  picker.onchange = async () => {
    const renamed = new File([picker.files[0]], name);
    await upload(renamed, {}).then(toast, (error) => explain(renamed, error));
    await refresh();
  };
  return name.includes(".") && button("Replace", () => picker.click(), { ariaLabel: `Replace ${name}` });
}

function askHowToRead(file, error) {
  const controls = {
    table: input(),
    decimal: select([["", "Work it out"], [".", "1,234.56"], [",", "1.234,56"]]),
    date_order: select([["", "Work it out"], ["dmy", "Day first"], ["mdy", "Month first"]]),
    encoding: input("", { placeholder: "utf-8" }),
  };
  const labels = ["Sheet", "Numbers", "Dates", "Encoding"];
  const fields = Object.values(controls).map((control, n) => field(labels[n], control));
  ask(`${file.name} could not be read`, "Try again", [text("p", "warning", error.message), ...fields], () =>
    upload(file, Object.fromEntries(Object.entries(controls).map(([name, control]) => [name, control.value]))));
}

function columnsCard(search) {
  const rows = search.columns.map((column) => [
    described(column.about ?? column.name, column.about !== undefined && column.about !== column.name && column.name),
    text("span", "cells", column.cells.join(" · ")),
    column.type && described(TYPES[column.type] + (column.unit ? ` (${column.unit})` : ""), column.type !== "text" && column.read),
    text("span", `sign ${column.role}`, USES[column.role]),
    column.role !== "label" && button("Edit", () => askColumn(search, column), { ariaLabel: `Edit ${column.name}` }),
  ]);
  return card([search.file, search.sheet].filter(Boolean).join(" · "), row(note(counted(search.rows, "row")), replacer(search), remover("tasks", search.name)),
    table(`The columns of ${search.file}`, ["Column", "In the file", "Read as", "Use", text("span", "spoken", "Edit")], rows));
}

function askColumn(search, column) {
  const controls = {
    role: select(ROLES, column.role),
    about: input(column.about),
    also: area(column.also?.join("\n"), { rows: 2 }),
    type: select([...(column.type ? [] : [["", "Work it out"]]), ...Object.entries(TYPES)], column.type),
    unit: input(column.unit),
  };
  const before = Object.fromEntries(Object.entries(controls).map(([name, control]) => [name, control.value]));
  ask(`The column ${column.name}`, "Save", [
    field("Use", controls.role),
    field("Called", controls.about, "What the bot calls it, in plain words."),
    field("Other words for it", controls.also, "One to a line."),
    field("Type", controls.type),
    field("Unit", controls.unit, "Such as £ or kg."),
  ], () => {
    const changed = Object.entries(controls).filter(([name, control]) => control.value !== before[name]);
    const settings = changed.map(([name, { value }]) => [name, name === "also" ? lines(value) : value]);
    return edit({ kind: "column", task: search.name, column: column.name, role: column.role, ...Object.fromEntries(settings) });
  });
}

function introduce() {
  const [name, greeting] = [input(draft.bot.name, { required: true }), area(draft.bot.greeting)];
  ask("Name and greeting", "Save", [field("Name", name), field("Greeting", greeting, "If it is empty, the bot says what it can do.")], () =>
    edit({ kind: "introduce", name: name.value, greeting: greeting.value }));
}

function askFaq(faq) {
  const [questions, answer] = [area(faq?.questions.join("\n"), { required: true }), area(faq?.answer, { required: true })];
  ask(faq ? "Change an answer" : "Add an answer", "Save", [
    field("Questions", questions, "As customers would ask it, one wording to a line. Three or more work best."),
    field("Answer", answer, "The bot says exactly this."),
  ], () => edit({ kind: "faq", name: faq?.name, questions: lines(questions.value), answer: answer.value }));
}

function askForm() {
  const { searches } = draft.bot;
  const about = input("", { required: true, placeholder: "book a table" });
  const search = select([...searches.map((each) => [each.name, `A row of ${each.file}`]), ["", "Nothing from a table"]]);
  const limit = input("", { type: "number", min: 1 });
  const [earliest, latest] = [input("", { type: "time" }), input("", { type: "time" })];
  const asked = element("div", { className: "fields" });
  const addField = ([name, type] = ["", "text"]) => {
    const kind = Object.assign(select(FIELD_TYPES.map((each) => [each, TYPES[each]]), type), { ariaLabel: "Its type" });
    const own = row(input(name, { required: true, ariaLabel: "What is asked for" }), kind, button("Remove", () => own.remove(), { ariaLabel: `Remove ${name}` }));
    asked.append(own);
  };
  USUAL_FIELDS.forEach(addField);
  ask("Add a form", "Save", [
    field("What customers want to do", about),
    field("What they book", search),
    element("fieldset", {}, element("legend", {}, "What the bot asks for"), asked, button("Ask for more", () => addField())),
    text("div", "halves", field("Earliest time", earliest), field("Latest time", latest)),
    field("Most bookings at one time", limit, "Of one row, on one day, at one time. If it is empty, there is no limit."),
  ], () => edit({
    kind: "form", about: about.value, search: search.value || null, limit: limit.valueAsNumber || null,
    earliest: earliest.value, latest: latest.value,
    fields: [...asked.children].map(({ children: [name, type] }) => ({ about: name.value, type: type.value })),
  }));
}
