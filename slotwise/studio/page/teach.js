// "This meant…": the owner says what a message meant, starting from the studio's best guesses.
import { call, draft, edit } from "./api.js";
import { element } from "./dom.js";
import { area, ask, button, field, input, select, text } from "./parts.js";

const KINDS = [
  ["synonym", "Another word for something in the table"],
  ["example", "Something that the bot can already answer or do"],
  ["new_faq", "A question that needs a new answer"],
  ["out_of_scope", "Something that we do not help with"],
];

/** `misread` has the message, and perhaps the conversation and turn that it is from. */
export function teachButton(misread) {
  return button("This meant…", (own) => open(own, misread), { className: "quiet" });
}

async function open(own, misread) {
  own.disabled = true;
  const suggested = await call("suggestions", misread).catch(() => []);
  own.disabled = false;
  const meanings = meaningsOf(draft.bot);
  const owners = ownersOf(draft.bot);
  const controls = {
    message: input(misread.message, { required: true }),
    kind: select(KINDS.filter(([kind]) => ({ synonym: meanings, example: owners })[kind]?.length !== 0)),
    words: input(), meaning: select(meanings), name: select(owners), answer: area(),
  };
  const fields = {
    synonym: [field("These words", controls.words), field("Mean", controls.meaning)],
    example: [field("It is a way to ask for", controls.name)],
    new_faq: [field("Answer", controls.answer, "The bot says exactly this.")],
    out_of_scope: [],
  };
  const details = element("div", { className: "fields" });
  controls.kind.onchange = () => details.replaceChildren(...fields[controls.kind.value]);

  function take(mend) {
    controls.kind.value = mend.kind;
    controls.words.value = mend.words ?? misread.message;
    if (mend.kind === "synonym") controls.meaning.value = keyOf(mend);
    if (mend.kind === "example") controls.name.value = mend.name;
    controls.kind.onchange();
  }

  function chosen() {
    const kind = controls.kind.value;
    if (kind === "synonym") return { kind, words: controls.words.value, ...JSON.parse(controls.meaning.value) };
    if (kind === "example") return { kind, name: controls.name.value };
    return kind === "new_faq" ? { kind, answer: controls.answer.value } : { kind };
  }

  const titleOf = (mend) => ({
    synonym: () => `“${mend.words}” means ${new Map(meanings).get(keyOf(mend))}`,
    example: () => new Map(owners).get(mend.name),
    new_faq: () => "A new answer",
    out_of_scope: () => "Out of scope",
  })[mend.kind]();
  const guesses = suggested.filter(titleOf).map((mend) => button(titleOf(mend), () => take(mend), { className: "chip" }));
  take(suggested[0] ?? { kind: controls.kind.value });
  ask("This meant…", "Teach it", [
    field("The customer wrote", controls.message, "It is kept in the bot's folder, with a test. Take out anything personal."),
    guesses.length > 0 && element("fieldset", {}, element("legend", {}, "Likely"), text("div", "row wrap", ...guesses)),
    field("It is", controls.kind),
    details,
  ], () => edit({ kind: "teach", message: controls.message.value, mend: chosen() }));
}

function keyOf({ task, column, value = null }) {
  return JSON.stringify({ task, column, value });
}

function meaningsOf({ searches }) {
  return searches.flatMap(({ name: task, columns }) => columns.filter(({ about }) => about).flatMap(({ name: column, about, values }) => [
    [keyOf({ task, column }), `the column ${about}`],
    ...values.map((value) => [keyOf({ task, column, value }), `${about}: ${value}`]),
  ]));
}

function ownersOf({ faq, forms, searches, intents }) {
  return [
    ...faq.map(({ name, questions }) => [name, `The answer to “${questions[0] ?? name}”`]),
    ...[...forms, ...searches].map(({ name, about }) => [name, `To ${about}`]),
    ...intents.map((name) => [name, `The intent ${name}`]),
  ];
}
