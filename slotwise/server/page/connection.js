const SAVED = `slotwise:${location.pathname}`;
const RETRY_MS = 1000;
const LONGEST_WAIT_MS = 10000;

/**
 * One conversation, which outlasts lost connections and reloads of the page.
 *
 * A message stays in the outbox until its reply comes, and is sent again under the same id after
 * any doubt. Only the oldest is ever in flight, so that a retry cannot change their order.
 */
export class Connection {
  #view;
  #socket = null;
  #ready = false;
  #failures = 0;
  #retry = 0;
  #metadata = null;
  #seq = 0; // of the last reply on the page
  #saved = load();

  constructor(view) {
    this.#view = view;
    this.#save();
    this.#connect();
  }

  say(text, shown = text) {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    this.#saved.outbox.push({ id, text: text.toWellFormed(), shown });
    this.#save();
    if (this.#saved.outbox.length === 1) this.#sendOldest();
  }

  startAfresh() {
    this.#saved = blank();
    this.#seq = 0;
    this.#save();
    this.#view.clear();
    this.#ready = false;
    this.#socket?.close();
  }

  async #connect() {
    const { identity, metadata } = await this.#view.settings();
    this.#metadata = metadata;
    const url = new URL("ws", location.href);
    url.protocol = url.protocol.replace("http", "ws");
    this.#socket = new WebSocket(url, identity ? ["slotwise", identity] : []);
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = () => {
      this.#ready = false;
      this.#view.status("Reconnecting…");
      // At random, so that a restarted server is not met by all of its users at once.
      const wait = Math.min(200 * 2 ** this.#failures++, LONGEST_WAIT_MS);
      setTimeout(() => this.#connect(), wait * (0.5 + Math.random() / 2));
    };
  }

  #receive(frame) {
    if (frame.type === "session") {
      this.#saved.token ??= frame.token;
      this.#save();
      this.#send({ type: "resume", id: "resume", token: this.#saved.token, after: this.#seq });
    } else if (frame.type === "resumed") {
      this.#seq = frame.seq;
      this.#ready = true;
      this.#failures = 0;
      this.#view.status("");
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
      this.#view.status("");
      this.#view.reply(frame, frame.seq > this.#saved.seen);
      this.#saved.seen = Math.max(this.#saved.seen, frame.seq);
    }
    this.#settle(frame.to);
  }

  #refused(frame) {
    if (frame.code === "unknown_token") {
      this.#keepDraft();
      this.startAfresh();
      this.#view.notice("That conversation has ended. This is a new one.");
    } else if (frame.code === "bad_identity") {
      this.#view.notice("Your sign-in has lapsed. Reload the page to go on.");
    } else if (frame.retry) {
      this.#view.status("Retrying…");
      this.#retry = setTimeout(() => this.#sendOldest(), RETRY_MS);
    } else {
      this.#keepDraft();
      this.#view.notice(`Not sent: ${frame.message}.`);
      this.#settle(frame.to);
    }
  }

  #keepDraft() {
    if (this.#saved.outbox.length) this.#view.draft(this.#saved.outbox[0].shown);
  }

  #settle(id) {
    const answered = this.#saved.outbox[0]?.id === id;
    if (answered) this.#saved.outbox.shift();
    this.#save();
    if (answered) this.#sendOldest();
  }

  #sendOldest() {
    clearTimeout(this.#retry);
    const [oldest] = this.#saved.outbox;
    if (oldest && this.#ready) {
      this.#send({ type: "message", id: oldest.id, text: oldest.text, metadata: this.#metadata });
    }
  }

  #send(frame) {
    this.#socket.send(JSON.stringify(frame));
  }

  #save() {
    this.#view.outbox(this.#saved.outbox);
    try {
      sessionStorage.setItem(SAVED, JSON.stringify(this.#saved));
    } catch {
      // A browser may deny storage to a frame. The chat then lasts as long as the page.
    }
  }
}

function blank() {
  return { token: null, seen: 0, outbox: [] };
}

function load() {
  try {
    return JSON.parse(sessionStorage.getItem(SAVED)) ?? blank();
  } catch {
    return blank();
  }
}
