// The bar above JupyterLab: it readies each notebook's Python, saves as you go, and moves work in and out.
import { Work } from "./work.mjs";
import WORDS from "./words.mjs";

const pause = (ms) => new Promise((done) => setTimeout(done, ms));
const bar = document.getElementById("handlab-bar");
const part = (name) => bar.querySelector(`[data-part="${name}"]`);
const pythons = new WeakMap(); // For each notebook: "starting", "ready" or "failed".
const RESTORED = "handlab-restored"; // Carries the news across the reload.
let warning = "", news = null, isLeaving = false;

function languageOf(panel) {
  const path = panel?.context?.path ?? new URLSearchParams(location.search).get("path") ?? "";
  const code = panel?.content?.widgets?.slice(0, 3).map((cell) => cell.model.sharedModel.getSource()).join();
  const named = code?.match(/set_language\(["'](\w+)/)?.[1] ?? path.split("/")[0];
  return Object.hasOwn(WORDS, named) ? named : "en";
}

function show() {
  const panel = window.jupyterapp?.shell.currentWidget;
  const words = WORDS[(bar.lang = languageOf(panel))];
  for (const name of ["notebook", "work", "open", "fresh"]) part(name).textContent = words[name];
  part("home").href = `../${words.home}`;
  const state = pythons.get(panel) ?? (panel ? "" : "starting");
  const status = news ? words[news.key].replace("{file}", () => news.file) : (words[state] ?? "");
  if (part("status").textContent !== status) part("status").textContent = status;
  bar.dataset.python = state;
  if (part("warning").textContent !== (words[warning] ?? "")) part("warning").textContent = words[warning] ?? "";
}

function tell(key, file) {
  const told = (news = { key, file });
  show();
  pause(12000).then(() => news === told && ((news = null), show()));
}

new ResizeObserver(() => {
  document.body.style.setProperty("--handlab-bar", `${bar.offsetHeight}px`);
  dispatchEvent(new Event("resize"));
}).observe(bar);
show();

const keepsFiles = await new Promise((answer) => {
  const request = indexedDB.open("handlab");
  request.onsuccess = () => answer(true);
  request.onerror = () => answer(false);
}).catch(() => false);
if (!keepsFiles) warning = "keepsNothing";
show();

while (!window.jupyterapp) await pause(20);
const app = window.jupyterapp;
const work = new Work(app.serviceManager.contents);
const notebooks = () => [...app.shell.widgets("main")].filter((widget) => widget.content?.model?.cells);

new BroadcastChannel("handlab-python-failed").onmessage = () => {
  for (const panel of notebooks()) if (pythons.get(panel) === "starting") pythons.set(panel, "failed");
  show();
};

async function ready(panel) {
  const kernel = panel.sessionContext.session?.kernel;
  if (!kernel) return;
  pythons.set(panel, "starting");
  show();
  const code = `__import__("handlab.site.kernel").site.kernel.start(${JSON.stringify(panel.context.path)})`;
  const asked = { code, silent: true, store_history: false, stop_on_error: false };
  const future = kernel.requestExecute(asked);
  future.onIOPub = ({ content }) => {
    if (content.text?.includes("no drive")) warning ||= "keepsNoProgress";
  };
  const reply = await future.done.catch(() => null);
  if (reply) pythons.set(panel, reply.content.status === "ok" ? "ready" : "failed");
  show();
}

// A lesson that was only read is not saved, so that a new version of the site replaces it.
const workIn = (panel) =>
  JSON.stringify(panel.content.model.toJSON().cells.map((cell) => [cell.source, cell.execution_count, cell.outputs?.map((out) => out.metadata?.handlab_guess)]));
const saved = new WeakMap();

async function save(panel) {
  if (isLeaving || panel.isDisposed || !saved.has(panel)) return;
  const now = workIn(panel);
  if (now === saved.get(panel)) return void (panel.context.model.dirty = false);
  saved.set(panel, now);
  await panel.context.save().catch(() => ((warning = "keepsNothing"), saved.set(panel, ""), show()));
}

async function watch(panel) {
  if (pythons.has(panel)) return;
  pythons.set(panel, "starting");
  panel.sessionContext.kernelChanged.connect(() => ready(panel));
  let wasRestarted = false;
  panel.sessionContext.statusChanged.connect((_session, status) => (wasRestarted ||= status.includes("restarting")));
  panel.sessionContext.connectionStatusChanged.connect((_session, status) => {
    if (status === "connected" && wasRestarted) ready(panel);
    if (status === "connected") wasRestarted = false;
  });
  ready(panel);
  await panel.context.ready;
  saved.set(panel, workIn(panel));
  let timer;
  panel.context.model.contentChanged.connect(() => {
    clearTimeout(timer);
    timer = setTimeout(() => save(panel), 400);
  });
  show();
  await app.restored;
  showAddress();
}

function look() {
  notebooks().forEach(watch);
  show();
}
app.shell.currentChanged.connect(look);
app.shell.layoutModified.connect(look);
look();

// JupyterLite drops the lesson from the address, which a teacher would then send to a class.
async function showAddress() {
  const path = app.shell.currentWidget?.context?.path;
  const address = new URL(location);
  if (path && (await work.publishedAt(path))) address.searchParams.set("path", path);
  else address.searchParams.delete("path");
  history.replaceState(history.state, "", address);
}

// A link to a lesson opens the file list too, which leaves a phone no room.
app.commands.commandExecuted.connect((_commands, { id, result }) => {
  if (id === "docmanager:show-in-file-browser" && innerWidth < 760) result.then(() => app.shell.collapseLeft());
});

app.restored.then(() => {
  if (sessionStorage.getItem(RESTORED)) tell("restored");
  sessionStorage.removeItem(RESTORED);
  app.shell.currentChanged.connect(showAddress);
});

function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  tell("downloaded", name);
}

let isBusy = false;
function action(name, event, deed) {
  part(name).addEventListener(event, async ({ detail }) => {
    if (isBusy || detail > 1) return;
    isBusy = true;
    try {
      await Promise.all(notebooks().map(save));
      await deed(notebooks().find((panel) => panel === app.shell.currentWidget));
    } catch (error) {
      tell("error", error.message);
    }
    isBusy = false;
  });
}

action("work", "click", async () => download("handlab-work.json", await work.packed()));

action("notebook", "click", async (panel) => {
  if (!panel) return tell("noNotebook");
  const { name, content } = await work.find(panel.context.path);
  download(name, JSON.stringify(content, null, 1));
});

action("fresh", "click", async (panel) => {
  if (!panel || !(await work.publishedAt(panel.context.path))) return tell("noLesson");
  const mine = await work.find(panel.context.path);
  if (!(await work.isOwn(mine))) return tell("isFresh");
  const backup = await work.keepAside(mine);
  panel.dispose();
  await app.serviceManager.contents.delete(mine.path);
  await app.commands.execute("docmanager:open", { path: mine.path });
  tell("kept", backup);
});

part("open").addEventListener("click", () => part("file").click());
action("file", "change", async () => {
  const [file] = part("file").files;
  const content = await file.text().then(JSON.parse).catch(() => null);
  part("file").value = "";
  if (Array.isArray(content?.cells)) {
    // Under a free name, so that last week's homework.ipynb stays as it is.
    const stem = file.name.replace(/\.ipynb.*$/, "");
    let path = `${stem}.ipynb`;
    for (let n = 2; await work.find(path); n++) path = `${stem}-${n}.ipynb`;
    await work.put({ path, format: "json", content });
    return app.commands.execute("docmanager:open", { path });
  }
  isLeaving = true;
  isLeaving = await work.restore(content).catch((error) => ((isLeaving = false), Promise.reject(error)));
  if (!isLeaving) return tell("unreadable", file.name);
  sessionStorage.setItem(RESTORED, "yes");
  location.reload();
});
