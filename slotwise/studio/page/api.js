const TOAST_MS = 6000;

/** What the server last said of the draft. */
export const draft = {};

let listener = null;
let fading = 0;

/** Without the line and the keys of the bot file, but for the last, which names the thing. */
export function plain(message) {
  const words = message.replace(/^(bot\.yml:\d+: )?(tasks|tables|faq)\.(?:[^:\n]*\.)?([^.:\n]+): /gm, "$3: ");
  return /^\w+ /.test(words) ? words[0].toUpperCase() + words.slice(1) : words;
}

/** With a body it is a POST. It throws the server's own words. */
export async function call(path, body) {
  const isFile = body instanceof File;
  const sent = { method: "POST", body: isFile ? body : JSON.stringify(body), headers: isFile ? {} : { "Content-Type": "application/json" } };
  const answer = await fetch(`api/${path}`, body === undefined ? {} : sent).catch(() => {
    throw new Error("The studio does not answer. Check that it is still running.");
  });
  const json = await answer.json().catch(() => ({ error: "The studio failed on this. Its terminal says why." }));
  if (!answer.ok) throw Object.assign(new Error(plain(json.error)), json);
  return json;
}

export function onDraft(then) {
  listener = then;
}

export async function refresh() {
  const isFirst = !draft.edits;
  Object.assign(draft, { bot: null, problem: null }, await call("draft"));
  await listener(isFirst);
}

export function toast(text, { isProblem = false } = {}) {
  const place = Object.assign(document.getElementById("toast"), { textContent: text, className: isProblem ? "problem" : "" });
  clearTimeout(fading);
  fading = setTimeout(() => (place.textContent = ""), isProblem ? 3 * TOAST_MS : TOAST_MS);
}

/** Changes the draft, with its button held meanwhile. The change resolves to what was done. */
export async function act(button, change) {
  button.disabled = true;
  try {
    const done = await change();
    await refresh();
    toast(done);
  } catch (error) {
    toast(error.message, { isProblem: true });
  } finally {
    button.disabled = false;
  }
}

export const edit = (change) => call("edits", change);
