// <script src="https://chat.example.com/embed.js" defer></script> adds a chat button to a page.
((look) => {
  const PATIENCE_MS = 10000; // for a frame to load
  const GRACE_MS = 500; // for a loaded frame to speak
  const LONGEST_WAIT_MS = 15000;

  let script = document.currentScript;
  const address = new URL("./?embedded", script.src);
  const included = Symbol.for(address.href);
  if (window[included]) return window[included](script);

  const wanted = [attempt(() => JSON.parse(script.dataset.metadata).language), document.documentElement.lang, ...navigator.languages];
  const spoken = wanted.map((each) => look.languages[String(each).toLowerCase().split(/[-_]/)[0]]).find(Boolean) ?? Object.values(look.languages)[0];

  // What is kept between pages. It is in the page's storage, since a frame may be given none.

  const KEY = `slotwise:${address.href}`;
  const kept = { isOpen: false, chats: {}, ...attempt(() => JSON.parse(sessionStorage.getItem(KEY))) };
  const keep = () => attempt(() => sessionStorage.setItem(KEY, JSON.stringify(kept)));

  function attempt(action) {
    try {
      return action();
    } catch {
      return undefined;
    }
  }

  // The button and the panel.

  const host = document.createElement("slotwise-chat");
  const root = host.attachShadow({ mode: "open" });
  const styles = new CSSStyleSheet();
  styles.replaceSync(`
    :host { all: initial; }
    [hidden] { display: none !important; }
    button { border: 0; cursor: pointer; font: 600 16px system-ui, sans-serif; }
    :focus-visible { outline: 2px solid #17212b; outline-offset: 2px; }
    .launcher, .panel { position: fixed; right: 20px; z-index: 2147483000; box-shadow: 0 8px 32px #0f172a40; }
    .launcher { bottom: 20px; display: flex; gap: 8px; align-items: center; height: 56px; padding: 0 15px;
      border-radius: 28px; color: ${look.onColor}; background: var(--slotwise-color, ${look.color}); transition: scale .15s; }
    .launcher:hover { scale: 1.05; }
    .launcher span:not(:empty) { padding-right: 6px; }
    .launcher span:empty { display: none; }
    .launcher.unread::after { content: ""; position: absolute; top: 0; right: 0; width: 12px; height: 12px;
      border: 2px solid #fff; border-radius: 50%; background: #d92d20; }
    svg { width: 26px; height: 26px; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
    .panel { bottom: 88px; width: 400px; height: min(680px, 100dvh - 108px); overflow: hidden; border-radius: 18px; background: #fff; }
    iframe, .waiting { position: absolute; inset: 0; box-sizing: border-box; width: 100%; height: 100%; border: 0; }
    .waiting { display: flex; flex-direction: column; gap: 12px; align-items: center; justify-content: center; padding: 32px;
      font: 16px/1.5 system-ui, sans-serif; text-align: center; color: #17212b; background: #fff; outline: 0; }
    .waiting button { min-width: 140px; padding: 12px; border-radius: 22px; color: #17212b; background: #eef1f4; }
    @media (max-width: 480px), (max-height: 480px) {
      .panel { inset: var(--top, 0) 0 auto; width: auto; height: var(--height, 100dvh); border-radius: 0; }
      .launcher[aria-expanded=true] { display: none; }
    }
    @media (prefers-reduced-motion: no-preference) { .panel { animation: rise .2s ease-out; } }
    @keyframes rise { from { opacity: 0; translate: 0 12px; } }
  `);
  root.adoptedStyleSheets = [styles];

  function element(tag, properties, ...children) {
    const node = Object.assign(document.createElement(tag), properties);
    node.append(...children);
    return node;
  }

  const [icon, outline] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  icon.setAttribute("viewBox", "0 0 24 24");
  icon.append(outline);
  const label = element("span", {});
  const launcher = element("button", { className: "launcher", onclick: () => (kept.isOpen ? close() : open()) }, icon, label);
  const note = element("p", { role: "status" });
  const again = element("button", { onclick: () => load() }, spoken.words.try_again);
  const waiting = element("div", { className: "waiting", tabIndex: -1 }, note, again,
    element("button", { onclick: close }, spoken.words.close));
  const panel = element("div", { className: "panel", role: "dialog", ariaLabel: spoken.title }, waiting);
  waiting.onkeydown = ({ key }) => key === "Escape" && close();
  root.append(launcher, panel);

  function draw() {
    const { title = "" } = script.dataset;
    panel.hidden = !kept.isOpen;
    launcher.ariaExpanded = String(kept.isOpen);
    launcher.ariaLabel = title || spoken.words.open;
    label.textContent = kept.isOpen ? "" : title;
    if (kept.isOpen) launcher.classList.remove("unread");
    outline.setAttribute("d", kept.isOpen ? "M6 9l6 6 6-6"
      : "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-7l-4 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8 9h8M8 12.5h5");
  }

  /** A phone's keyboard covers the page without resizing it. */
  function fit() {
    const { scale, height, offsetTop } = visualViewport;
    panel.style.setProperty("--height", scale > 1 ? "" : `${height}px`);
    panel.style.setProperty("--top", scale > 1 ? "" : `${offsetTop}px`);
  }

  // Telling the page, and its builder.

  const reported = new Set();

  function emit(name, detail) {
    (host.isConnected ? host : document).dispatchEvent(new CustomEvent(`slotwise:${name}`, { detail, bubbles: true }));
  }

  function report({ code, message }) {
    if (reported.has(message)) return;
    reported.add(message);
    console.error(`Slotwise: ${message}`);
    setTimeout(() => emit("error", { code, message })); // by when the page's own scripts listen
    if (code === "bad_identity" || code === "bad_metadata") askServer(`?attribute=data-${code.slice(4)}`);
  }

  /** The server logs what it is asked about. Resolves to nothing if it gives no answer. */
  function askServer(query = "") {
    const options = { method: "POST", signal: AbortSignal.timeout(PATIENCE_MS) };
    return fetch(new URL(`embed-check${query}`, address), options).then((answer) => answer.json()).catch(() => null);
  }

  // Who the user is.

  let user = null;

  function readUser() {
    const identity = script.dataset.identity?.trim() || null;
    const claims = /^[\w-]+\.([\w-]+)\.[\w-]+$/.exec(identity)?.[1].replaceAll("-", "+").replaceAll("_", "/");
    const subject = attempt(() => JSON.parse(atob(claims)).sub);
    if (identity && subject === undefined) {
      report({ code: "bad_identity", message: "data-identity is not a JSON Web Token with a `sub`, so the user is anonymous" });
    }
    let metadata = attempt(() => JSON.parse(script.dataset.metadata || "null"));
    if (typeof metadata !== "object" || Array.isArray(metadata) || (metadata && "identity" in metadata)) {
      report({ code: "bad_metadata", message: "data-metadata should be a JSON object with no `identity` key, so it is not sent" });
      metadata = null;
    }
    return subject === undefined ? { owner: "anonymous", identity: null, metadata } : { owner: `user ${subject}`, identity, metadata };
  }

  function followUser() {
    const earlier = user;
    user = readUser();
    // A page that loads with no user may be about to identify the same one again.
    const isNew = earlier ? earlier.owner !== user.owner : user.identity;
    if (isNew) kept.chats = { [user.owner]: user.identity ? kept.chats[user.owner] : undefined };
    if (isNew && earlier?.identity) orders = [];
    keep();
    draw();
    if (isNew && frame) load(); // nothing of the earlier user outlasts their frame
    else if (hasSpoken) sendSettings();
  }

  const attributes = new MutationObserver(followUser);

  /** An attribute that was set in the same breath as a call comes before it. */
  function catchUp() {
    if (attributes.takeRecords().length) followUser();
  }

  // The frame.

  let frame = null; // until it is first opened, so that a visitor who never chats holds no socket
  let hasSpoken = false;
  let isReady = false;
  let orders = []; // that wait for it to be ready
  let failures = 0;
  let timer = 0;

  function after(ms, then) {
    clearTimeout(timer);
    timer = setTimeout(then, ms);
  }

  function load() {
    const hadFocus = root.activeElement && root.activeElement !== launcher;
    frame?.remove();
    hasSpoken = isReady = false;
    frame = element("iframe", { title: spoken.title, src: address, inert: true });
    frame.onload = () => hasSpoken || after(GRACE_MS, explainFailure);
    after(PATIENCE_MS * (failures + 1), explainFailure);
    if (!failures) note.textContent = spoken.words.connecting;
    again.hidden = !failures;
    waiting.hidden = false;
    panel.prepend(frame);
    if (hadFocus && !waiting.contains(root.activeElement)) waiting.focus();
  }

  async function explainFailure() {
    const failed = frame;
    const answer = await askServer();
    if (frame !== failed || hasSpoken) return;
    note.textContent = spoken.words.unavailable;
    again.hidden = false;
    report(answer?.problem ? { code: "bad_origin", message: answer.problem } : {
      code: "unreachable",
      message: `the chat at ${address.origin} did not load; check that it is running, and that this page's Content-Security-Policy allows it`,
    });
    after(Math.min(500 * 2 ** failures++, LONGEST_WAIT_MS), () => kept.isOpen && load());
  }

  function post(name, detail) {
    frame.contentWindow?.postMessage({ type: `slotwise:${name}`, detail }, address.origin);
  }

  function sendSettings() {
    post("settings", { identity: user.identity, metadata: user.metadata, language: document.documentElement.lang, saved: kept.chats[user.owner] });
  }

  function focusChat() {
    if (!isReady) return waiting.focus();
    frame.focus();
    post("focus");
  }

  const fromFrame = {
    "slotwise:connecting"() {
      clearTimeout(timer);
      hasSpoken = true;
      sendSettings();
    },
    "slotwise:ready"() {
      const hadFocus = waiting.contains(root.activeElement);
      isReady = waiting.hidden = true;
      frame.inert = false;
      failures = 0;
      for (const text of orders.splice(0)) post("send", text);
      if (hadFocus) focusChat();
    },
    "slotwise:save"(saved) {
      kept.chats[user.owner] = saved;
      keep();
    },
    "slotwise:reply"(reply) {
      launcher.classList.toggle("unread", !kept.isOpen);
      emit("reply", reply);
    },
    "slotwise:handoff": (reply) => emit("handoff", reply),
    "slotwise:error": report,
    "slotwise:close": close,
  };

  addEventListener("message", ({ source, origin, data }) => {
    if (frame && source === frame.contentWindow && origin === address.origin) fromFrame[data?.type]?.(data.detail);
  });

  // The page's own controls.

  function show(isOpen) {
    catchUp();
    kept.isOpen = isOpen;
    keep();
    draw();
    if (isOpen && !hasSpoken) load();
  }

  function open() {
    show(true);
    focusChat();
  }

  function close() {
    const hadFocus = root.activeElement;
    show(false);
    if (hadFocus) launcher.focus();
  }

  function send(text) {
    if (typeof text !== "string" || !text.trim()) throw new TypeError("Slotwise.send needs some text");
    open();
    if (isReady) post("send", text);
    else orders.push(text);
  }

  function identify(token, metadata) {
    script.dataset.identity = token ?? "";
    if (metadata !== undefined) script.dataset.metadata = JSON.stringify(metadata);
    catchUp();
  }

  function reset() {
    catchUp();
    kept.chats = {};
    orders = [];
    keep();
    if (frame) load();
  }

  function attach() {
    if (host.isConnected) return;
    if (!document.body) return addEventListener("DOMContentLoaded", attach);
    document.body.append(host);
    if (kept.isOpen || frame) load(); // but the focus stays with the page
  }

  /** The tag whose attributes count: the first, unless it has gone or a later one names a user. */
  function adopt(tag) {
    if (!script.isConnected || "identity" in tag.dataset) script = tag;
    attributes.disconnect();
    attributes.observe(script, { attributeFilter: ["data-identity", "data-metadata", "data-title"] });
    followUser();
    attach();
  }

  window[included] = adopt;
  window.Slotwise ??= Object.freeze({ open, close, send, identify, reset });
  visualViewport.addEventListener("resize", fit);
  visualViewport.addEventListener("scroll", fit);
  adopt(script);
  emit("ready");
})(/* look */);
