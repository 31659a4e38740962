// The chat beside the draft. After each edit, the same messages are sent again.
import { call, draft } from "./api.js";
import { element } from "./dom.js";
import { bubble, button, empty, input, problem, row, text } from "./parts.js";
import { teachButton } from "./teach.js";

const log = element("div", { className: "transcript", role: "log", tabIndex: 0, ariaLabel: "Conversation" });
const typed = input("", { ariaLabel: "Your message", placeholder: "Type as a customer would", maxLength: 2000 });
const form = element("form", {}, typed, element("button", { className: "primary" }, "Send"));
let messages = [];
let latest = 0;

form.onsubmit = (event) => {
  event.preventDefault();
  if (typed.value.trim()) say({ payload: typed.value });
  typed.value = "";
};

export function showChat(panel) {
  if (!panel.firstChild) {
    const restart = button("Start again", () => ((messages = []), converse()));
    panel.append(text("div", "top", element("h2", {}, "Try the draft"), restart), log, form);
  }
  if (draft.bot) converse();
}

/** A button's message has a title. */
function say(message) {
  messages.push(message);
  log.querySelector(".empty, .row")?.remove();
  log.append(bubble("user", message.title ?? message.payload));
  converse();
}

async function converse() {
  const [own, sent] = [++latest, [...messages]];
  const parts = await call("chat", sent.map(({ payload }) => payload)).then(
    (replies) => shown(sent, replies), (error) => [problem(`${error.message}. Start again.`)]);
  if (own !== latest) return;
  log.replaceChildren(...parts);
  log.scrollTop = log.scrollHeight;
}

function shown(sent, replies) {
  if (!sent.length) return [empty("Ask for something. Nothing that you book here is kept.")];
  const turns = sent.flatMap(({ title, payload }, n) => [
    bubble("user", title ?? payload, !title && teachButton({ message: payload })),
    bubble("bot", replies[n].text),
  ]);
  return [...turns, row(...replies.at(-1).buttons.map((each) => button(each.title, () => say(each), { className: "chip" })))];
}
