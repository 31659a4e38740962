import { Connection } from "./connection.js";
import { element } from "./dom.js";
import { Host, embedded } from "./host.js";
import { inspectable } from "./inspector.js";
import { answersOf, bubble, partsOf, rating, titleOf } from "./reply.js";
import { codes, settings, speak, spokenOf, word } from "./settings.js";

const ARMING_MS = 400; // a press so soon after a reply was meant for the one before

const byId = (id) => document.getElementById(id);
const [log, outbox, quick, input, status, scroller, inspector, sure] = [
  "log", "outbox", "quick", "text", "status", "scroller", "inspector", "sure",
].map(byId);

const inspecting = document.body.dataset.inspect === "true" && !embedded;
const references = new Set();
let latest = settings.greeting;
let offered = null; // the reply whose buttons can be pressed
let arming = 0;
let following = true; // false once the user has scrolled away

function turnOf(reply) {
  const said = titleOf(reply.said, latest);
  const turn = element("div", { className: "turn" },
    said && bubble("user", said), element("div", { className: "reply" }, ...partsOf(reply)));
  if (reply.said && !reply.said.startsWith("/") && !reply.person) turn.append(rating((helpful) => connection.rate(reply.seq, helpful)));
  if (inspecting && reply.inspect) turn.append(inspectable(inspector, reply));
  return turn;
}

function lastReply() {
  return [...scroller.querySelectorAll(".reply")].at(-1);
}

/** Only the latest reply can be answered, and only while nothing else is on its way. */
function offer(reply) {
  if (reply === offered) return;
  offered = reply;
  if (document.activeElement.closest("#quick, .pick")) takeFocus();
  for (const pick of log.querySelectorAll(".pick")) pick.disabled = !(reply && lastReply().contains(pick));
  quick.replaceChildren(...(reply ? answersOf(reply) : []));
  const buttons = scroller.querySelectorAll("#quick button, .pick:enabled");
  const arm = (isArmed) => buttons.forEach((button) => (button.ariaDisabled = isArmed ? null : "true"));
  clearTimeout(arming);
  arm(reply === settings.greeting);
  arming = setTimeout(() => arm(true), ARMING_MS);
}

function press(button) {
  if (offered && !button.ariaDisabled) connection.press(button.value, titleOf(button.value, offered));
}

/** On a touch screen, the keyboard would cover the buttons. */
function takeFocus() {
  (matchMedia("(pointer: coarse)").matches ? scroller : input).focus({ preventScroll: true });
}

/** To the end; but a reply that does not fit is shown from its first line, and not by its buttons. */
function follow() {
  if (!following) return;
  const isWaiting = outbox.firstChild || log.lastChild?.className === "notice" || !latest.text;
  scroller.scrollTop = isWaiting ? scroller.scrollHeight : lastReply().offsetTop - 12;
}

function announce(text) {
  byId("announcer").replaceChildren(element("p", {}, text));
}

/** Nothing is cut from a message that is too long. It waits to be shortened. */
function checkLength() {
  const { length } = [...input.value];
  const figures = { length: length.toLocaleString(), limit: settings.longest.toLocaleString() };
  input.ariaInvalid = String(length > settings.longest);
  byId("problem").textContent = length > settings.longest ? word("too_long", figures) : "";
  return length <= settings.longest;
}

function setDraft(text) {
  input.value = text;
  checkLength();
  connection.keepDraft(text);
}

const view = {
  status(name) {
    status.textContent = name ? word(name) : "";
    status.className = name ?? "";
  },
  reply(frame, isNew) {
    if (codes.includes(frame.language) && frame.language !== settings.language) speak(frame.language);
    if (frame.expired) view.notice("expired");
    if ((frame.person ?? null) !== (latest.person ?? null)) view.notice(frame.person ? "taken_over" : "handed_back", frame);
    log.append(turnOf(frame));
    latest = frame;
    following = true;
    const booking = frame.display?.booking;
    if (booking) references[booking.cancelled ? "delete" : "add"](booking.reference);
    if (!isNew) return; // it is only being restored
    if (frame.text) announce(frame.text);
    host.tell("reply", frame);
    if (frame.handoff) host.tell("handoff", frame);
  },
  outbox(messages) {
    const typing = element("div", { className: "typing" }, ...[1, 2, 3].map(() => element("i", {})));
    outbox.replaceChildren(...messages.map(({ shown }) => bubble("user", shown)), ...(messages.length ? [typing] : []));
    offer(connection.isIdle ? latest : null);
    following ||= messages.length > 0;
    follow();
  },
  draft(text) {
    setDraft(input.value || text);
  },
  notice(name, values) {
    const text = word(name, values);
    if (log.lastChild?.textContent !== text) log.append(element("p", { className: "notice" }, text));
    announce(text);
    following = true;
    follow();
  },
  fault(code, message) {
    if (embedded) host.tell("error", { code, message });
    else console.error(`Slotwise: ${message}`);
  },
  clear() {
    for (const part of [log, inspector, byId("announcer")]) part.replaceChildren();
    inspector.classList.remove("open");
    references.clear();
    greet();
    following = true;
  },
};

/** In the language that the page names, or else in the page's own or the browser's. */
function greet() {
  speak(spokenOf(host.metadata?.language, host.language, ...navigator.languages));
  if (codes.length > 1) host.opening = { language: settings.language };
  latest = settings.greeting;
  byId("greeting").replaceChildren(element("div", { className: "reply" }, ...partsOf(latest)));
}

function dress() {
  document.documentElement.style.setProperty("--brand", settings.color);
  document.documentElement.style.setProperty("--on-brand", settings.onColor);
  if (settings.avatar) {
    const image = element("img", { referrerPolicy: "no-referrer", src: settings.avatar, alt: "" });
    image.onload = () => byId("avatar").replaceChildren(image);
  }
  byId("close").hidden = !embedded;
  inspector.hidden = !inspecting;
}

function listen() {
  scroller.onclick = ({ target, detail: clicks }) => {
    const button = target.closest("button[type=button][value]");
    if (button && clicks < 2) press(button);
  };
  quick.onsubmit = (event) => {
    event.preventDefault();
    press(event.submitter);
  };
  scroller.onwheel = scroller.onpointerdown = () => (following = false);
  new ResizeObserver(() => {
    following = true; // a phone's keyboard has come or gone
    follow();
  }).observe(scroller);
  new ResizeObserver(follow).observe(log); // as pictures arrive

  input.oninput = () => {
    checkLength();
    connection.keepDraft(input.value);
  };
  input.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    input.form.requestSubmit();
  };
  input.form.onsubmit = (event) => {
    event.preventDefault();
    if (!checkLength()) return;
    if (input.value.trim()) connection.say(input.value);
    setDraft("");
  };

  byId("restart").onclick = () => {
    if (!log.querySelector(".turn") && connection.isIdle) return takeFocus();
    byId("references").textContent = references.size ? word("restart_references", { references: [...references].join(", ") }) : "";
    sure.showModal();
  };
  byId("wipe").onclick = () => {
    sure.close();
    setDraft("");
    connection.startAfresh();
    takeFocus();
  };
  byId("close").onclick = () => host.tell("close");
  document.onkeydown = ({ key }) => {
    if (key === "Escape" && !sure.open) host.tell("close");
  };
}

dress();
const host = await Host.open();
greet();
const connection = new Connection(view, host);
listen();
connection.start();
host.on({ focus: takeFocus, send: (text) => connection.say(text), renewed: () => connection.reconnect() });
if (!embedded) takeFocus();
