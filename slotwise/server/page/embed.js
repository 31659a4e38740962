// <script src="https://chat.example.com/embed.js" defer></script> adds a chat button to a page.
(() => {
  const script = document.currentScript;
  const address = new URL("./?embedded", script.src);
  const title = script.dataset.title ?? "Chat";

  const host = document.createElement("slotwise-chat");
  const root = host.attachShadow({ mode: "open" });
  const styles = new CSSStyleSheet();
  styles.replaceSync(`
    button, iframe { position: fixed; right: 16px; z-index: 2147483000; box-shadow: 0 4px 24px #0004; }
    button { bottom: 16px; padding: 12px 22px; border: 0; border-radius: 24px; cursor: pointer;
      font: 600 16px system-ui, sans-serif; color: #fff; background: var(--slotwise-color, #1f5f8b); }
    iframe { bottom: 72px; width: min(400px, 100vw - 32px); height: min(620px, 100dvh - 88px);
      border: 0; border-radius: 14px; }
  `);
  root.adoptedStyleSheets = [styles];
  const button = document.createElement("button");
  const frame = Object.assign(document.createElement("iframe"), { title });
  root.append(button, frame);

  function show(open) {
    frame.hidden = !open;
    button.ariaExpanded = String(open);
    button.textContent = open ? "Close" : title;
    if (open && !frame.src) frame.src = address; // a visitor who never chats holds no socket
    if (open) frame.focus();
  }

  addEventListener("message", ({ source, origin, data }) => {
    if (source !== frame.contentWindow || origin !== address.origin) return;
    if (data.type === "slotwise:connecting") {
      // Read afresh for each connection, so that the page can replace an identity that lapses.
      const { identity, metadata = "null" } = script.dataset;
      const detail = { identity, metadata: JSON.parse(metadata) };
      source.postMessage({ type: "slotwise:settings", detail }, origin);
    } else if (data.type === "slotwise:close") {
      show(false);
      button.focus();
    } else {
      host.dispatchEvent(new CustomEvent(data.type, { detail: data.detail, bubbles: true }));
    }
  });

  button.onclick = () => show(frame.hidden);
  show(false);
  if (document.body) document.body.append(host);
  else addEventListener("DOMContentLoaded", () => document.body.append(host));
})();
