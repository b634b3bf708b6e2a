// Saving a notebook as it changes: one save at a time, and never over another tab's work.
import { sourceOf } from "./work.js";

const typedIn = (notebook) => JSON.stringify(notebook.cells.map((cell) => [sourceOf(cell), cell.execution_count ?? null]));
const workIn = (notebook) => typedIn(notebook) + JSON.stringify(notebook.cells.map((cell) => cell.outputs?.map((out) => out.metadata?.handlab_guess)));

export class Saver {
  // `report` hears "saved", "keepsNothing", or "bothKept" with the name of the other version.
  constructor(panel, work, report) {
    Object.assign(this, { panel, work, report, queue: Promise.resolve(), isStopped: false });
    // A lesson that was only read is not saved, so that a new version of the site replaces it.
    this.saved = workIn(this.onScreen());
    this.stored = typedIn(this.onScreen());
    // Jupyter's own save would ask about a changed file, in a dialog that the next space answers.
    panel.context.save = () => this.save();
    panel.context.model.contentChanged.connect(() => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.save(), 400);
    });
  }

  onScreen() {
    return this.panel.context.model.toJSON();
  }

  save() {
    return (this.queue = this.queue.then(() => this.write()).catch(() => this.report("keepsNothing")));
  }

  async write() {
    if (this.isStopped || this.panel.isDisposed) return;
    const { context } = this.panel, content = this.onScreen();
    if (workIn(content) !== this.saved) {
      // Where a browser has no locks, another tab may have saved since.
      const theirs = await this.work.find(context.path);
      if (theirs?.content?.cells && typedIn(theirs.content) !== this.stored && (await this.work.isOwn(theirs))) {
        this.report("bothKept", await this.work.keepAside(theirs));
      }
      await this.work.contents.save(context.path, { type: "notebook", format: "json", content });
      [this.saved, this.stored] = [workIn(content), typedIn(content)];
      this.report("saved");
    }
    if (!this.panel.isDisposed && workIn(this.onScreen()) === this.saved) context.model.dirty = false;
  }
}

const lockName = (path) => new URL(`../files/${path}`, import.meta.url).href;

// Whether this tab is the only one that has the notebook open. If so, it stays so until it is closed.
export function claim(panel) {
  if (!navigator.locks) return Promise.resolve(true);
  return new Promise((answer) =>
    navigator.locks.request(lockName(panel.context.path), { signal: AbortSignal.timeout(1500) }, () => {
      answer(true);
      return panel.isDisposed || new Promise((release) => [panel.disposed, panel.context.pathChanged].forEach((signal) => signal.connect(release)));
    }).catch((error) => answer(error.name !== "TimeoutError")),
  );
}

export const whenFree = (path) => navigator.locks.request(lockName(path), () => {});
