import { call, toast } from "./api.js";
import { element } from "./dom.js";
import { area, button, card, empty, field, heading, input, link, list, note, row, text, when } from "./parts.js";
import { stateCard, transcript } from "./review.js";

const POLL_MS = 1500;
const ATTEND_MS = 20000;

const me = { person: localStorage.getItem("person") ?? "", is_there: sessionStorage.getItem("there") === "yes" };
let redraw = null; // of the page, while it is open

/** Whichever page is open, someone who is there stays there, and sees how many are waiting. */
export function watchInbox(showCount) {
  const poll = async () => {
    try {
      const { hand_offs: waiting } = await call("inbox");
      showCount(waiting.filter((each) => each.is_unanswered).length);
      await redraw?.(waiting);
    } catch {
      // The next round tries again.
    }
    setTimeout(poll, POLL_MS);
  };
  poll();
  setInterval(() => me.is_there && attend(), ATTEND_MS);
}

function attend() {
  localStorage.setItem("person", me.person);
  sessionStorage.setItem("there", me.is_there ? "yes" : "no");
  return call("inbox/presence", me).catch((error) => toast(error.message, { isProblem: true }));
}

export async function inboxPage(id) {
  const [queue, open] = [element("div", {}), element("div", { className: "stack" })];
  const name = input(me.person, { maxLength: 80, placeholder: "Customers will see it" });
  const there = input("", { type: "checkbox", checked: me.is_there });
  const composer = composerFor(id, name, there);
  let drawn = null;

  async function draw(waiting) {
    if (drawn === (drawn = JSON.stringify(waiting))) return;
    queue.replaceChildren(card("Waiting", null, waiting.length ? list(waiting, (each) => entry(each, id)) : empty("Nobody is waiting. A customer who asks for a person shows up here.")));
    const own = waiting.find(({ conversation }) => conversation === id);
    if (!own) return open.replaceChildren();
    const conversation = await call(`conversations/${id}`);
    const log = transcript(id, conversation);
    if (!open.firstChild) open.append(text("section", "card desk", element("div", {}), composer.form), element("div", {}));
    open.firstChild.firstChild.replaceWith(log); // and not the composer, which may have the focus
    open.lastChild.replaceWith(stateCard(conversation));
    composer.show(own);
    requestAnimationFrame(() => (log.scrollTop = log.scrollHeight));
  }

  name.onchange = async () => {
    if (me.person && me.is_there) await call("inbox/presence", { ...me, is_there: false });
    me.person = name.value.trim();
    if (me.person) attend();
  };
  there.onchange = () => {
    if (!hasName(name)) return void (there.checked = false);
    me.is_there = there.checked;
    attend();
  };
  await draw((await call("inbox")).hand_offs);
  redraw = (waiting) => queue.isConnected && draw(waiting);
  return [
    heading("Inbox", "While nobody is here, the bot says so and takes a contact.", field("Your name", name), text("label", "switch", there, "I am here")),
    text("div", "split", queue, open),
  ];
}

function hasName(name) {
  me.person = name.value.trim();
  if (me.person) return true;
  toast("First give your name, which customers will see.", { isProblem: true });
  name.focus();
  return false;
}

function entry({ conversation, handed_at: at, person, contact, is_unanswered: isUnanswered }, id) {
  const opener = link(`#inbox/${conversation}`, when(at), "");
  opener.ariaCurrent = conversation === id ? "true" : null;
  return [element("div", {}, opener, contact && note(contact)), text("span", `sign ${isUnanswered ? "handed_off" : "search"}`, [person, isUnanswered && "Waiting"].filter(Boolean).join(": "))];
}

function composerFor(id, name, there) {
  const typed = area("", { ariaLabel: "Your reply", rows: 2, maxLength: 2000, required: true });
  let key = null; // stays until the message is sent, so that a retry cannot double it

  async function post(what, more = {}) {
    if (!hasName(name)) return false;
    try {
      await call(`inbox/${id}/${what}`, { person: me.person, ...more });
    } catch (error) {
      toast(error.message, { isProblem: true });
      return false;
    }
    there.checked = me.is_there = true;
    attend();
    await redraw((await call("inbox")).hand_offs);
    return true;
  }

  const take = button("Take over", () => post("take-over"));
  const back = button("", () => post("hand-back"));
  const form = element("form", {}, typed, row(take, back, element("button", { className: "primary" }, "Send")));
  typed.oninput = () => (key = crypto.getRandomValues(new Uint32Array(3)).join("-"));
  typed.onkeydown = (event) => {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) event.preventDefault(), form.requestSubmit();
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    const sent = typed.value;
    if ((await post("messages", { text: sent, id: key })) && typed.value === sent) typed.value = "";
  };
  const show = ({ person }) => {
    take.hidden = Boolean(person) && person === me.person;
    back.textContent = person ? "Hand back" : "Mark as done";
  };
  return { form, show };
}
