// The front page: what was passed, and where to go on.
import * as record from "./record.js";

const { lessons, words } = JSON.parse(document.getElementById("course").textContent);
const BUILT_UP = 5; // With this many files of work, losing them would hurt.

async function show() {
  const { passed, tried, latest } = await record.progress();
  const waiting = [];
  for (const lesson of lessons) {
    const done = lesson.exercises.filter(({ name, twin }) => passed.has(name) || passed.has(twin));
    const count = lesson.exercises.filter(({ name }) => passed.has(name)).length;
    const score = count ? `${done.length === lesson.exercises.length ? "✓ " : ""}${count}/${lesson.exercises.length}` : "";
    for (const place of document.querySelectorAll(`[data-score="${CSS.escape(lesson.stem)}"]`)) place.textContent = score;
    const isBegun = lesson.exercises.some(({ name }) => passed.has(name) || tried.has(name));
    waiting.push(...lesson.exercises.filter((each) => !done.includes(each)).map((each) => ({ ...each, lesson, isBegun })));
  }
  // The core of the lesson that was last worked on comes first, and then those after it.
  const last = lessons.findIndex(({ exercises }) => exercises.some(({ name }) => name === latest));
  const cores = waiting.filter((each) => each.core);
  const next = cores.find((each) => lessons.indexOf(each.lesson) >= last) ?? cores[0] ?? waiting[0], start = document.querySelector(".start");
  if (next && (passed.size || tried.size)) {
    start.textContent = words.next.replace("{lesson}", () => next.lesson.title);
    start.href = next.lesson.page + (next.isBegun ? `#exercise-${next.name}` : "");
  }
  const files = await record.filesUnder("");
  document.getElementById("keeping").hidden = !files.length;
  document.getElementById("at-risk").hidden = files.length < BUILT_UP || (await navigator.storage?.persisted?.());
}

document.getElementById("download").onclick = async () => record.download("handlab-work.json", record.packed(await record.filesUnder("")));
for (const event of ["pageshow", "focus"]) addEventListener(event, () => show().catch(() => {}));
show().catch(() => {});
