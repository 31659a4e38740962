import { act, call, draft, onDraft, refresh } from "./api.js";
import { buildPage } from "./build.js";
import { showChat } from "./chat.js";
import { inboxPage, watchInbox } from "./inbox.js";
import { overviewPage } from "./overview.js";
import { empty, heading, link, problem } from "./parts.js";
import { publishPage } from "./publish.js";
import { conversationPage, reviewPage } from "./review.js";

const PAGES = { build: buildPage, review: reviewPage, conversation: conversationPage, inbox: inboxPage, overview: overviewPage, publish: publishPage };
const WITH_CHAT = ["build", "review", "conversation"];
const WITHOUT_BOT = ["build", "publish"];

const byId = (id) => document.getElementById(id);
let latest = 0;

function route() {
  const [name, ...rest] = location.hash.slice(1).split("/");
  return Object.hasOwn(PAGES, name) ? [name, ...rest] : ["build"];
}

async function show({ isNewPage }) {
  const [name, ...rest] = route();
  const own = ++latest;
  for (const tab of document.querySelectorAll("nav a")) {
    tab.ariaCurrent = tab.hash === `#${name === "conversation" ? "review" : name}` ? "page" : null;
  }
  byId("page").ariaBusy = "true";
  const parts = await partsOf(name, rest).catch((error) => [heading("Something is wrong"), problem(error.message)]);
  if (own !== latest) return;
  byId("page").replaceChildren(...parts.filter(Boolean));
  byId("page").ariaBusy = null;
  byId("chat").hidden = !(draft.bot && WITH_CHAT.includes(name));
  if (isNewPage) byId("page").focus({ preventScroll: true }), byId("page").scrollTo(0, 0);
}

async function partsOf(name, rest) {
  if (name === "inbox") return inboxPage(...rest); // it must not wait for a draft that is training
  await opening;
  if (!draft.edits) throw new Error(draft.problem);
  if (draft.bot || WITHOUT_BOT.includes(name)) return PAGES[name](...rest);
  return [heading("No bot yet"), empty("There is nothing to show until there is a bot.", link("#build", "Build one"))];
}

function showCount(id, count) {
  byId(id).textContent = count;
  byId(id).hidden = !count;
}

onDraft((isFirst) => {
  byId("name").textContent = draft.bot?.name ?? draft.folder;
  showCount("unpublished", draft.edits.length || draft.changed.length);
  byId("undo").hidden = !draft.edits.length;
  byId("undo").title = draft.edits.at(-1) ?? "";
  showChat(byId("chat"));
  if (route()[0] !== "inbox" && !isFirst) return show({ isNewPage: false });
});

byId("undo").onclick = () => act(byId("undo"), async () => `Undid: ${await call("undo", {})}`);
history.replaceState(null, "", location.pathname + location.hash); // the key is in a cookie now
onhashchange = () => show({ isNewPage: true });
watchInbox((count) => {
  showCount("waiting", count);
  document.title = `${count ? `(${count}) ` : ""}Slotwise studio`;
});
const opening = refresh().catch((error) => (draft.problem = error.message));
show({ isNewPage: false });
