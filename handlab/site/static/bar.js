// The bar above JupyterLab: it readies each notebook's Python, saves as you go, and moves work in and out.
import { download, packed, recall, remember } from "./record.js";
import { claim, Saver, whenFree } from "./saving.js";
import WORDS from "./words.js";
import { unpacked, withPictures, Work } from "./work.js";

const pause = (ms) => new Promise((done) => setTimeout(done, ms));
const bar = document.getElementById("handlab-bar");
const part = (name) => bar.querySelector(`[data-part="${name}"]`);
const pythons = new WeakMap(); // For each notebook: "starting", "ready" or "failed".
const savers = new WeakMap(), corrected = new WeakSet();
const NEWS = "handlab-news"; // Carries the news across a reload.
const SAVES_THAT_MATTER = 20;
const linkedCell = new URLSearchParams(window.handlabAddress).get("cell");
let warning = "", news = null, elsewhere = "", failure = "", isAtRisk = false;

function languageOf(panel) {
  const path = panel?.context?.path ?? (elsewhere || new URLSearchParams(location.search).get("path")) ?? "";
  const code = panel?.content?.widgets?.slice(0, 3).map((cell) => cell.model.sharedModel.getSource()).join();
  const named = code?.match(/(?:set_language\(|AnswerSheet\(.*?language=)["'](\w+)/)?.[1] ?? path.split("/")[0];
  return Object.hasOwn(WORDS, named) ? named : "en";
}

const worded = (key, file) => (WORDS[bar.lang][key] ?? "").replaceAll("{file}", () => file);

function show() {
  const panel = window.jupyterapp?.shell.currentWidget;
  bar.lang = languageOf(panel);
  const state = pythons.get(panel) ?? (panel || elsewhere ? "" : "starting");
  const alerts = [
    elsewhere && worded("elsewhere", elsewhere),
    state === "failed" && (/import|mjs/.test(failure) ? worded("mime") : failure && worded("cause", failure)),
    corrected.has(panel) && worded("corrected"),
    worded(warning || (isAtRisk && "atRisk")),
  ];
  const texts = {
    ...Object.fromEntries(["notebook", "work", "open", "fresh", "retry"].map((name) => [name, worded(name)])),
    status: news ? worded(news.key, news.file) : worded(state),
    warning: alerts.filter(Boolean).join(" "),
  };
  for (const [name, text] of Object.entries(texts)) if (part(name).textContent !== text) part(name).textContent = text;
  part("home").href = `../${worded("home")}`;
  part("retry").hidden = state !== "failed";
  bar.dataset.python = state;
}

function tell(key, file) {
  const told = (news = { key, file });
  show();
  pause(12000).then(() => news === told && ((news = null), show()));
}

// Gives "yes", "no", or "" if the question is dismissed.
function ask(key, file) {
  const dialog = part("question");
  dialog.querySelector("p").textContent = worded(key, file);
  for (const button of dialog.querySelectorAll("button")) button.textContent = worded(`${key}_${button.value}`);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) => (dialog.onclose = () => answer(dialog.returnValue)));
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
const open = (path) => app.commands.execute("docmanager:open", { path });

new BroadcastChannel("handlab-python-failed").onmessage = ({ data }) => {
  failure = data;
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

// Safari deletes a site's storage after a week with no visit, unless it has agreed to keep it.
let isKept;
async function afterSaving(key, file) {
  if (key === "bothKept") return tell(key, file);
  if (key !== "saved") return (warning = key), show();
  const saves = Number(recall("saves")) + 1;
  remember("saves", saves);
  isAtRisk = saves >= SAVES_THAT_MATTER && !(await (isKept ??= navigator.storage?.persist?.()));
  show();
}

async function giveWay(panel) {
  const path = (elsewhere = panel.context.path);
  panel.sessionContext.shutdown().catch(() => {});
  panel.dispose();
  show();
  await whenFree(path);
  elsewhere = "";
  open(path);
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
  const saver = new Saver(panel, work, afterSaving);
  savers.set(panel, saver);
  saver.isStopped = true;
  if (!(await claim(panel))) return giveWay(panel);
  saver.isStopped = false;
  saver.save();
  panel.context.pathChanged.connect(() => claim(panel));
  await app.restored;
  showAddress();
  const cell = panel.content.widgets.findIndex(({ model }) => model.id === linkedCell);
  if (cell >= 0) panel.revealed.then(() => panel.content.scrollToItem((panel.content.activeCellIndex = cell), "start"));
  const newest = (await work.newest(panel.context.path))?.metadata?.handlab?.origin;
  if (newest && !panel.isDisposed && newest !== panel.model.getMetadata("handlab")?.origin) corrected.add(panel);
  show();
}

function look() {
  notebooks().forEach(watch);
  show();
}
app.shell.currentChanged.connect(look);
app.shell.layoutModified.connect(look);
look();

// JupyterLite drops the lesson from the address. A reload needs it, and a teacher sends it to a class.
function showAddress() {
  const path = app.shell.currentWidget?.context?.path ?? elsewhere;
  const address = new URL(location);
  address.searchParams.delete("cell");
  if (path) address.searchParams.set("path", path);
  else address.searchParams.delete("path");
  history.replaceState(history.state, "", address);
}

// A link to a lesson opens the file list too, which leaves a phone no room.
app.commands.commandExecuted.connect((_commands, { id, result }) => {
  if (id === "docmanager:show-in-file-browser" && innerWidth < 760) result.then(() => app.shell.collapseLeft());
});

app.restored.then(() => {
  if (sessionStorage.getItem(NEWS)) tell(...JSON.parse(sessionStorage.getItem(NEWS)));
  sessionStorage.removeItem(NEWS);
  app.shell.currentChanged.connect(showAddress);
});

const saveAll = () => Promise.all(notebooks().map((panel) => savers.get(panel)?.save()));
document.addEventListener("visibilitychange", saveAll);

// Changes the stored files under the open notebooks, and then starts the page and its Python anew.
async function thenReload(change) {
  const stop = (isStopped) => notebooks().forEach((panel) => Object.assign(savers.get(panel) ?? {}, { isStopped }));
  stop(true);
  const told = await change().catch((error) => (stop(false), Promise.reject(error)));
  if (!told) return stop(false);
  sessionStorage.setItem(NEWS, JSON.stringify(told));
  for (const panel of notebooks()) panel.context.model.dirty = false;
  location.reload();
}

let isBusy = false;
function action(name, event, deed) {
  part(name).addEventListener(event, async ({ detail }) => {
    if (isBusy || detail > 1) return;
    isBusy = true;
    try {
      await saveAll();
      await deed(notebooks().find((panel) => panel === app.shell.currentWidget));
    } catch (error) {
      tell("error", error.message);
    }
    isBusy = false;
  });
}

action("retry", "click", () => location.reload());

// Both downloads take what is on screen, even if the browser could not save it.
const onScreen = (panel) => withPictures(panel.context.model.toJSON());

action("work", "click", async () => {
  const files = new Map((await work.ownFiles()).map((file) => [file.path, file]));
  for (const panel of notebooks().filter(({ context }) => context.model.dirty || files.has(context.path))) {
    files.set(panel.context.path, { path: panel.context.path, format: "json", content: onScreen(panel) });
  }
  download("handlab-work.json", packed([...files.values()]));
  remember("saves", 0);
  isAtRisk = false;
  tell("downloaded", "handlab-work.json");
});

action("notebook", "click", async (panel) => {
  if (!panel) return tell("noNotebook");
  const name = panel.context.path.split("/").pop();
  download(name, JSON.stringify(onScreen(panel), null, 1));
  tell("downloaded", name);
});

action("fresh", "click", async (panel) => {
  const lesson = panel && (await work.newest(panel.context.path));
  if (!lesson) return tell("noLesson");
  await thenReload(async () => {
    const backup = await work.startAfresh(panel.context.path, lesson);
    return backup ? ["kept", backup] : corrected.has(panel) ? ["isFresh"] : tell("isFresh");
  });
});

// Last week's homework.ipynb stays as it is, and this week's is not opened blank over its answers.
async function addNotebook(name, content) {
  const stem = name.replace(/( ?\(\d+\))?\.ipynb.*$/, ""), cellsOf = (notebook) => notebook?.cells?.map((cell) => cell.id).join();
  const about = ({ metadata }) => JSON.stringify(metadata?.handlab_homework);
  let path = `${stem}.ipynb`, same = "", last = "";
  for (let n = 2, there; (there = await work.find(path)); path = `${stem}-${n++}.ipynb`) {
    if (about(there.content) === about(content) && (about(content) || cellsOf(there.content) === cellsOf(content))) same = path;
    last = path;
  }
  const choice = last ? await ask("isThere", same || last) : "no";
  if (choice === "yes") return open(same || last);
  if (!choice) return;
  await work.put({ path, format: "json", content });
  await open(path);
  if (last) tell("added", path);
}

part("open").addEventListener("click", () => part("file").click());
action("file", "change", async () => {
  const [file] = part("file").files;
  const content = await file.text().then(JSON.parse).catch(() => null);
  part("file").value = "";
  if (Array.isArray(content?.cells)) return addNotebook(file.name, content);
  const files = unpacked(content);
  if (!files) return tell("unreadable", file.name);
  const replaced = (await Promise.all(files.map((each) => work.replacedBy(each)))).filter(Boolean);
  const names = new Set(replaced.map(({ path }) => path.replace(/^\.handlab\/work\/([^/]+).*/, "$1.ipynb")));
  if (names.size && (await ask("replaces", [...names].join(", "))) !== "yes") return;
  await thenReload(async () => {
    for (const each of files) await work.put(each);
    return ["restored"];
  });
});
