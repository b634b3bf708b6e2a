// The learner's files in this browser, and the one file that carries them elsewhere.
const FORMAT = "handlab-work", VERSION = 1;
const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const LESSON_FILES = "lesson-files/";

export class Work {
  constructor(contents) {
    this.contents = contents;
    const save = contents.save.bind(contents);
    contents.save = (path, model) => save(path, withPictures(model));
  }

  find(path) {
    return this.contents.get(path, { content: true }).catch(() => null);
  }

  // When the site's own file of this name was made, if there is one.
  async publishedAt(path) {
    const folder = path.slice(0, path.lastIndexOf("/") + 1);
    this.listings ??= {};
    this.listings[folder] ??= fetch(new URL(`../api/contents/${folder}all.json`, import.meta.url))
      .then((reply) => reply.json())
      .catch(() => ({ content: [] }));
    return (await this.listings[folder]).content.find((file) => file.path === path)?.last_modified;
  }

  async isOwn(file) {
    return file.last_modified !== (await this.publishedAt(file.path));
  }

  async *ownFiles(folder = "") {
    for (const file of (await this.find(folder)).content) {
      if (file.type === "directory") yield* this.ownFiles(file.path);
      else if (file.path.startsWith(LESSON_FILES) || (await this.isOwn(file))) yield this.find(file.path);
    }
  }

  async packed() {
    const files = [];
    for await (const { path, format, content } of this.ownFiles()) files.push({ path, format, content });
    return JSON.stringify({ format: FORMAT, version: VERSION, files });
  }

  async keepAside({ path, type, format, content }) {
    const named = (n) => (path.endsWith(".ipynb") ? path.replace(/ipynb$/, `backup-${n}.ipynb`) : `${path}.backup-${n}`);
    let n = 1;
    while (await this.find(named(n))) n++;
    await this.contents.save(named(n), { type, format, content });
    return named(n);
  }

  // A different file of the learner's own under that name is kept beside it.
  async put({ path, format, content }) {
    const before = await this.find(path);
    if (before && JSON.stringify(before.content) === JSON.stringify(content)) return;
    if (before && (await this.isOwn(before))) await this.keepAside(before);
    await this.makeFolderFor(path);
    await this.contents.save(path, { type: "file", format, content });
  }

  async makeFolderFor(path) {
    const folder = path.split("/").slice(0, -1).join("/");
    if (!folder || (await this.find(folder))) return;
    await this.makeFolderFor(folder);
    await this.contents.save(folder, { type: "directory", format: "json" });
  }

  // Gives false, and changes nothing, for any other file.
  async restore(packed) {
    const isSound = (file) => typeof file?.path === "string" && ["json", "text", "base64"].includes(file.format);
    if (packed?.format !== FORMAT || packed.version !== VERSION || !packed.files?.every?.(isSound)) return false;
    for (const file of packed.files) if (!file.path.startsWith(LESSON_FILES)) await this.put(file);
    return true;
  }
}

// A saved widget would come back dead, so its picture is saved in its place, as `handlab lab` does.
function withPictures(model) {
  if (!model?.content?.cells) return model;
  const notebook = structuredClone(model.content);
  for (const { data } of notebook.cells.flatMap((cell) => cell.outputs ?? [])) delete data?.[WIDGET_VIEW];
  delete notebook.metadata?.widgets;
  return { ...model, content: notebook };
}
