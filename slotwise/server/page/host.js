const SAVED = `slotwise:${location.pathname}`;

export const embedded = parent !== window && new URLSearchParams(location.search).has("embedded");

/**
 * What surrounds the chat: who the user is, and where their conversation is kept.
 *
 * A browser may deny storage to a frame, so an embedded chat leaves that to the page around it.
 */
export class Host {
  identity = null;
  metadata = null;
  language = null; // of the page around it
  opening = null; // metadata of the chat's own, which says what language it opened in
  saved = null;
  #handlers = {};

  static async open() {
    const host = new Host();
    if (embedded) await host.#meet();
    else host.#load();
    return host;
  }

  on(handlers) {
    this.#handlers = handlers;
    this.tell("ready");
  }

  /** Only the origins that the server lists may frame this page, so any parent may be told. */
  tell(name, detail) {
    if (embedded) parent.postMessage({ type: `slotwise:${name}`, detail }, "*");
  }

  save(saved) {
    if (embedded) return this.tell("save", saved);
    try {
      sessionStorage.setItem(SAVED, JSON.stringify(saved));
    } catch {
      // Without storage, the chat lasts as long as the page.
    }
  }

  #load() {
    try {
      this.saved = JSON.parse(sessionStorage.getItem(SAVED));
    } catch {
      // The same.
    }
  }

  #meet() {
    return new Promise((resolve) => {
      addEventListener("message", ({ source, data }) => {
        if (source !== parent || typeof data?.type !== "string") return;
        const name = data.type.replace("slotwise:", "");
        if (name !== "settings") return this.#handlers[name]?.(data.detail);
        const isRenewed = data.detail.identity !== this.identity;
        ({ identity: this.identity, metadata: this.metadata, language: this.language, saved: this.saved } = data.detail);
        if (isRenewed) this.#handlers.renewed?.();
        resolve();
      });
      this.tell("connecting");
    });
  }
}
