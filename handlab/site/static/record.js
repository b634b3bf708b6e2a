// The learner's one record. The book reads and writes the files that JupyterLite keeps in IndexedDB.
const ROOT = new URL("..", import.meta.url);
const DATABASE = `JupyterLite Storage - ${ROOT.pathname}`, STORE = "files";
const PROGRESS = ".handlab/progress/";

const settled = (request) =>
  new Promise((done, fail) => {
    request.onsuccess = request.oncomplete = () => done(request.result);
    request.onerror = request.onabort = () => fail(request.error);
  });

async function opened(version) {
  const request = indexedDB.open(DATABASE, version);
  request.onupgradeneeded = () => request.result.objectStoreNames.contains(STORE) || request.result.createObjectStore(STORE);
  const database = await settled(request);
  if (database.objectStoreNames.contains(STORE)) return database;
  database.close();
  return opened(database.version + 1);
}

// The database is closed at once, or a notebook in another tab could not add its own stores.
async function inStore(mode, use) {
  const database = await opened();
  try {
    const transaction = database.transaction(STORE, mode);
    const [result] = await Promise.all([use(transaction.objectStore(STORE)), settled(transaction)]);
    return result;
  } finally {
    database.close();
  }
}

export const filesUnder = (prefix) =>
  inStore("readonly", (store) => settled(store.getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`)))).then((files) =>
    files.filter((file) => file.type !== "directory"),
  );

export function contentOf({ format, content }) {
  try {
    return typeof content === "string" ? JSON.parse(format === "base64" ? atob(content) : content) : content;
  } catch {
    return null;
  }
}

export function write(path, content) {
  const now = new Date().toISOString(), steps = path.split("/");
  const entry = (depth) => ({ name: steps[depth - 1], path: steps.slice(0, depth).join("/"), created: now, last_modified: now, writable: true });
  navigator.storage?.persist?.();
  return inStore("readwrite", (store) => {
    for (let depth = 1; depth < steps.length; depth++) {
      const folder = { ...entry(depth), type: "directory", format: "json", mimetype: "application/json", content: null, size: 0 };
      store.put(folder, folder.path);
    }
    const text = JSON.stringify(content);
    store.put({ ...entry(steps.length), type: "file", format: "text", mimetype: "application/json", content: text, size: text.length }, path);
  });
}

export async function progress() {
  const passed = new Set(), tried = new Set();
  const inOrder = (await filesUnder(PROGRESS)).sort((one, other) => new Date(one.last_modified) - new Date(other.last_modified));
  const entries = inOrder.map(contentOf).filter((entry) => entry?.version === 1);
  for (const entry of entries) (entry.passed ? passed : tried).add(entry.exercise);
  return { passed, tried, latest: entries.at(-1)?.exercise };
}

// As in a notebook, each mark is a new file, so that two tabs cannot undo each other's work.
export async function mark(exercise, passed) {
  const known = await progress();
  if (known.passed.has(exercise) || (known.tried.has(exercise) && !passed)) return;
  const unique = [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  await write(`${PROGRESS}${exercise}.${unique}.json`, { version: 1, exercise, passed });
}

export const FORMAT = "handlab-work", VERSION = 1;
export const packed = (files) =>
  JSON.stringify({ format: FORMAT, version: VERSION, files: files.map(({ path, format, content }) => ({ path, format, content })) });

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

// Small things that belong to this browser alone. A browser may refuse to keep them.
export function recall(key) {
  try {
    return localStorage.getItem(`handlab ${ROOT.pathname} ${key}`);
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`handlab ${ROOT.pathname} ${key}`, value);
  } catch {}
}
