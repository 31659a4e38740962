import { Connection } from "./connection.js";
import { element, worded } from "./dom.js";
import { inspect } from "./inspector.js";

const [log, outbox, quick, input, status, scroller, inspector] = [
  "log", "outbox", "quick", "text", "status", "scroller", "inspector",
].map((id) => document.getElementById(id));

const embedded = new URLSearchParams(location.search).has("embedded");
const inspecting = document.body.dataset.inspect === "true" && !embedded;
let buttons = []; // of the last reply

function bubble(who, ...children) {
  const speaker = element("span", { className: "spoken" }, who === "user" ? "You: " : "Assistant: ");
  return element("div", { className: `bubble ${who}`, dir: "auto" }, speaker, ...children);
}

function card(row, units) {
  const [[, label], ...cells] = Object.entries(row);
  const details = cells
    .filter(([, cell]) => cell !== null)
    .map(([column, cell]) => element("div", {},
      element("dt", {}, column.replaceAll("_", " "), Object.hasOwn(units, column) && ` (${units[column]})`),
      element("dd", {}, worded(cell))));
  return element("li", {}, element("h2", {}, worded(label)), element("dl", {}, ...details));
}

function rowsOf(reply) {
  const presented = reply.acts.some(({ act }) => act === "offer" || act === "describe");
  return presented && reply.offer && !reply.rows.length ? [reply.offer] : reply.rows;
}

function turnOf(reply) {
  const said = buttons.find((each) => each.payload === reply.said)?.title ?? reply.said;
  const images = reply.images.map((src) => element("img", { src, alt: "Picture", referrerPolicy: "no-referrer" }));
  const rows = rowsOf(reply);
  const turn = element("div", { className: "turn" },
    said && bubble("user", said),
    bubble("bot", reply.text, ...images),
    rows.length > 0 && element("ol", { className: "cards" }, ...rows.map((row) => card(row, reply.units))));
  if (inspecting && reply.inspect) {
    const open = element("button", { className: "inspect", type: "button" }, `Inspect turn ${reply.seq}`);
    open.onclick = () => inspect(inspector, reply);
    turn.append(open);
    inspect(inspector, reply);
  }
  return turn;
}

function offer(choices) {
  if (quick.contains(document.activeElement)) input.focus();
  quick.replaceChildren(...choices.map(({ title, payload }) => {
    const button = element("button", { type: "button" }, title);
    button.onclick = () => say(payload, title);
    return button;
  }));
}

function say(text, shown) {
  offer([]);
  connection.say(text, shown);
}

function scrollDown() {
  scroller.scrollTop = scroller.scrollHeight;
}

/** Only the origins that the server lists may frame this page, so any parent may be told. */
function tellHost(type, detail) {
  if (embedded) parent.postMessage({ type, detail }, "*");
}

const view = {
  settings() {
    if (!embedded) return {};
    return new Promise((resolve) => {
      window.onmessage = ({ source, data }) => {
        if (source === parent && data?.type === "slotwise:settings") resolve(data.detail);
      };
      tellHost("slotwise:connecting");
    });
  },
  status(text) {
    status.textContent = text;
  },
  reply(frame, isNew) {
    if (frame.expired) view.notice("It has been a while, so we are starting afresh.");
    // A screen reader should not read out a whole conversation that is only being restored.
    log.ariaLive = isNew ? "polite" : "off";
    log.append(turnOf(frame));
    buttons = frame.buttons;
    offer(buttons);
    scrollDown();
    if (isNew) tellHost("slotwise:reply", frame);
    if (isNew && frame.handoff) tellHost("slotwise:handoff", frame);
  },
  outbox(messages) {
    outbox.replaceChildren(...messages.map(({ shown }) => bubble("user", shown)));
    scrollDown();
  },
  draft(text) {
    input.value ||= text;
  },
  notice(text) {
    if (log.lastChild?.textContent !== text) log.append(element("p", { className: "notice" }, text));
    scrollDown();
  },
  clear() {
    log.replaceChildren();
    inspector.replaceChildren();
    offer([]);
  },
};

const connection = new Connection(view);

inspector.hidden = !inspecting;
document.getElementById("composer").onsubmit = (event) => {
  event.preventDefault();
  if (input.value.trim()) say(input.value);
  input.value = "";
};
document.getElementById("restart").onclick = () => {
  connection.startAfresh();
  input.focus();
};
document.onkeydown = ({ key }) => {
  if (key === "Escape") tellHost("slotwise:close");
};
input.focus();
