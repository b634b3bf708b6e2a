// The learner's files in this browser, and the one file that carries them elsewhere.
import { FORMAT, VERSION } from "./record.js";

const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const LESSON_FILES = "lesson-files/", STORE = ".handlab";
const published = (path) => new URL(`../${path.split("/").map(encodeURIComponent).join("/")}`, import.meta.url);
const folderOf = (path) => path.slice(0, path.lastIndexOf("/") + 1);
const stemOf = (path) => path.split("/").pop().replace(/\.ipynb$/, "");
export const sourceOf = (cell) => [cell.source].flat().join("");

export class Work {
  constructor(contents) {
    this.contents = contents;
    const save = contents.save.bind(contents);
    contents.save = (path, model) => save(path, model?.content?.cells ? { ...model, content: withPictures(model.content) } : model);
  }

  find(path) {
    return this.contents.get(path, { content: true }).catch(() => null);
  }

  // When the site's own file of this name was made, if there is one.
  async publishedAt(path) {
    this.listings ??= {};
    const listing = (this.listings[folderOf(path)] ??= fetch(published(`api/contents/${folderOf(path)}all.json`))
      .then((reply) => reply.json())
      .catch(() => ({ content: [] })));
    return (await listing).content.find((file) => file.path === path)?.last_modified;
  }

  // The lesson as the site has it now. This also brings the browser's cache up to date.
  async newest(path) {
    const fresh = (name) => fetch(published(name), { cache: "no-cache" }).then((reply) => reply.json());
    return (await this.publishedAt(path)) && fresh(`files/${path}`).catch(() => null);
  }

  async isOwn(file) {
    return file.last_modified !== (await this.publishedAt(file.path));
  }

  async ownFiles(folder = "") {
    const files = [];
    for (const file of (await this.find(folder))?.content ?? []) {
      if (file.type === "directory") files.push(...(await this.ownFiles(file.path)));
      else if (file.path.startsWith(LESSON_FILES) || (await this.isOwn(file))) files.push(await this.find(file.path));
    }
    return files;
  }

  async keepAside({ path, type, format, content }) {
    const named = (n) => (path.endsWith(".ipynb") ? path.replace(/ipynb$/, `backup-${n}.ipynb`) : `${path}.backup-${n}`);
    let n = 1;
    while (await this.find(named(n))) n++;
    await this.contents.save(named(n), { type, format, content });
    return named(n);
  }

  // As `handlab lab --reset` does: the notebook, its widgets' work and its marks go under the backup's name.
  async startAfresh(path, lesson) {
    const asked = lesson.cells.flatMap((cell) => [...sourceOf(cell).matchAll(/^(?:%%answer |exercise\(")([\w-]+)/gm)].map((found) => found[1]));
    const marks = (await this.ownFiles(`${STORE}/progress`)).filter((file) => asked.includes(file.name.split(".")[0]));
    const widgets = await this.ownFiles(`${STORE}/work/${stemOf(path)}`), mine = await this.find(path);
    const isOwn = await this.isOwn(mine);
    if (!isOwn && !marks.length && !widgets.length) return null;
    const backup = await this.keepAside(mine), kept = `${STORE}/work/${stemOf(backup)}`;
    for (const file of [...widgets, ...marks]) {
      await this.put({ ...file, path: `${kept}/${marks.includes(file) ? "progress/" : ""}${file.name}` });
      await this.contents.delete(file.path);
    }
    if (isOwn) await this.contents.delete(path);
    return backup;
  }

  // The learner's own file that this one would replace, if there is one.
  async replacedBy({ path, content }) {
    const before = await this.find(path);
    const plain = (each) => JSON.stringify(typeof each === "string" && path.endsWith(".json") ? parsed(each) : each);
    return before && plain(before.content) !== plain(content) && (await this.isOwn(before)) ? before : null;
  }

  // A different file of the learner's own under that name is kept beside it.
  async put({ path, format, content }) {
    const before = await this.replacedBy({ path, content });
    if (before) await this.keepAside(before);
    await this.makeFolderFor(path);
    await this.contents.save(path, { type: "file", format, content });
  }

  async makeFolderFor(path) {
    const folder = folderOf(path).slice(0, -1);
    if (!folder || (await this.find(folder))) return;
    await this.makeFolderFor(folder);
    await this.contents.save(folder, { type: "directory", format: "json" });
  }
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

// The files to restore from downloaded work. Null for any other file.
export function unpacked(packed) {
  const isSound = (file) => typeof file?.path === "string" && ["json", "text", "base64"].includes(file.format);
  if (packed?.format !== FORMAT || packed.version !== VERSION || !packed.files?.every?.(isSound)) return null;
  return packed.files.filter((file) => !file.path.startsWith(LESSON_FILES));
}

// A saved widget would come back dead, so its picture is saved in its place, as `handlab lab` does.
export function withPictures(content) {
  const notebook = structuredClone(content);
  for (const { data } of notebook.cells.flatMap((cell) => cell.outputs ?? [])) delete data?.[WIDGET_VIEW];
  delete notebook.metadata?.widgets;
  return notebook;
}
