const RETRY_MS = 1000;
const LONGEST_WAIT_MS = 10000;
const SLOW_MS = 5000;
const SILENCE_MS = 20000; // after which a socket is taken for dead, as a lost network closes none

/**
 * One conversation, which outlasts lost connections and reloads of the page.
 *
 * A message stays in the outbox until its reply comes, and is sent again under the same id after
 * any doubt. Only the oldest is ever in flight, so that a retry cannot change their order.
 */
export class Connection {
  #view;
  #host;
  #saved;
  #socket = null;
  #ready = false;
  #failures = 0;
  #isBarred = false; // the server does not list this origin
  #timers = [];
  #seq = 0; // of the last reply on the page

  constructor(view, host) {
    this.#view = view;
    this.#host = host;
    this.#saved = { ...blank(), ...host.saved };
    addEventListener("online", () => this.reconnect());
    addEventListener("offline", () => view.status("offline"));
  }

  start() {
    this.#view.draft(this.#saved.draft);
    this.#view.status("connecting");
    this.#save();
    this.reconnect();
  }

  /** Whether the page shows the latest reply, and nothing waits for an answer. */
  get isIdle() {
    return !this.#saved.outbox.length && (this.#ready || this.#seq >= this.#saved.seen);
  }

  say(text) {
    this.#queue({ text, shown: text });
  }

  /** The server refuses it if the conversation has moved on, in another tab or by a reminder. */
  press(payload, title) {
    this.#queue({ text: payload, shown: title, answers: this.#seq });
  }

  /** A rating that is lost is not worth troubling the user with. */
  rate(seq, helpful) {
    const { identity } = this.#host;
    const headers = identity ? { Authorization: `Bearer ${identity}` } : {};
    fetch("api/rate", { method: "POST", headers, body: JSON.stringify({ token: this.#saved.token, seq, helpful }) }).catch(() => {});
  }

  keepDraft(text) {
    this.#saved.draft = text;
    this.#host.save(this.#saved);
  }

  startAfresh() {
    this.#saved = blank();
    this.#seq = 0;
    this.#view.clear();
    this.#save();
    this.reconnect();
  }

  reconnect() {
    this.#hangUp();
    const url = new URL("ws", location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const { identity } = this.#host;
    this.#socket = new WebSocket(url, identity ? ["slotwise", identity] : []);
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = () => this.#lost();
    this.#after(SILENCE_MS, () => this.#lost());
  }

  #queue({ text, ...rest }) {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    this.#saved.outbox.push({ id, text: text.toWellFormed(), ...rest });
    this.#save();
    if (this.#saved.outbox.length === 1) this.#sendOldest();
  }

  #hangUp() {
    this.#stopTimers();
    this.#ready = false;
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
  }

  #lost() {
    const neverOpened = !this.#ready;
    this.#hangUp();
    if (!this.#isBarred) this.#view.status(navigator.onLine ? "reconnecting" : "offline");
    // At random, so that a restarted server is not met by all of its users at once.
    const wait = Math.min(200 * 2 ** this.#failures++, LONGEST_WAIT_MS);
    this.#after(wait * (0.5 + Math.random() / 2), () => this.reconnect());
    if (neverOpened && !this.#isBarred) this.#askWhy();
  }

  async #askWhy() {
    const answer = await fetch("embed-check", { method: "POST" }).then((each) => each.json()).catch(() => ({}));
    if (!answer.problem || this.#ready) return;
    this.#isBarred = true;
    this.#view.status("unavailable");
    this.#view.fault("bad_origin", answer.problem);
  }

  #receive(frame) {
    if (frame.type === "session") {
      this.#saved.token ??= frame.token;
      this.#save();
      this.#send({ type: "resume", id: "resume", token: this.#saved.token, after: this.#seq });
    } else if (frame.type === "resumed") {
      this.#seq = frame.seq;
      this.#ready = true;
      this.#isBarred = false;
      this.#failures = 0;
      this.#save();
      this.#sendOldest();
    } else if (frame.type === "reply") {
      this.#replied(frame);
    } else if (frame.type === "error") {
      this.#refused(frame);
    }
  }

  #replied(frame) {
    if (frame.seq > this.#seq) {
      this.#seq = frame.seq;
      this.#view.reply(frame, frame.seq > this.#saved.seen);
      this.#saved.seen = Math.max(this.#saved.seen, frame.seq);
    }
    this.#settle(frame.to);
  }

  #refused({ code, message, retry, to }) {
    if (code === "unknown_token") {
      const draft = this.#saved.draft || this.#typed();
      this.startAfresh();
      this.#view.draft(draft);
      this.#view.notice("ended");
    } else if (code === "bad_identity") {
      this.#hangUp(); // until the page gives another
      this.#view.status("signed_out");
      this.#view.fault(code, message);
    } else if (retry) {
      this.#stopTimers();
      this.#view.status("retrying");
      this.#after(RETRY_MS, () => this.#sendOldest());
    } else {
      this.#view.draft(this.#typed());
      this.#view.notice(code === "out_of_turn" ? code : "not_sent", { reason: message });
      if (code !== "out_of_turn") this.#view.fault(code, message);
      this.#settle(to);
    }
  }

  /** The message in flight, unless it is a button's. */
  #typed() {
    const [oldest] = this.#saved.outbox;
    return oldest && oldest.answers === undefined ? oldest.text : "";
  }

  #settle(id) {
    const answered = this.#saved.outbox[0]?.id === id;
    if (answered) this.#saved.outbox.shift();
    this.#save();
    if (answered) this.#sendOldest();
  }

  #sendOldest() {
    if (!this.#ready) return;
    this.#stopTimers();
    this.#view.status(navigator.onLine ? null : "offline");
    const [oldest] = this.#saved.outbox;
    if (!oldest) return;
    const { id, text, answers } = oldest;
    const { opening, metadata } = this.#host;
    this.#send({ type: "message", id, text, answers, metadata: opening ? { ...opening, ...metadata } : metadata });
    this.#after(SLOW_MS, () => navigator.onLine && this.#view.status("slow"));
    this.#after(SILENCE_MS, () => this.#lost());
  }

  #send(frame) {
    this.#socket.send(JSON.stringify(frame));
  }

  #after(ms, then) {
    this.#timers.push(setTimeout(then, ms));
  }

  #stopTimers() {
    this.#timers.splice(0).forEach((timer) => clearTimeout(timer));
  }

  #save() {
    this.#view.outbox(this.#saved.outbox);
    this.#host.save(this.#saved);
  }
}

function blank() {
  return { token: null, seen: 0, outbox: [], draft: "" };
}
