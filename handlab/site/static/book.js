// The book's answer boxes. They only carry text to the package's judge, and show what it says.
import * as record from "./record.js";

const WORDS = JSON.parse(document.getElementById("words").textContent);
const element = (tag, ...children) => {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
};

let worker = null;
function loadJudge() {
  if (worker) return;
  worker = new Worker(new URL("judge.js", import.meta.url), { type: "module" });
  const own = worker;
  own.broken = new Promise((done) => (own.onerror = () => done({ error: "judge.js" })));
}

async function ask(request) {
  loadJudge();
  const { port1, port2 } = new MessageChannel(), own = worker;
  own.postMessage(request, [port2]);
  const { reply, error } = await Promise.race([new Promise((done) => (port1.onmessage = ({ data }) => done(data))), own.broken]);
  if (!error) return (own.hasAnswered = true), reply;
  if (worker === own) worker = null; // The next try starts afresh.
  setTimeout(() => own.terminate(), 1000);
  throw new Error(error);
}

// A reader's text stays text. Only the MathML that was made with the page is put in as markup.
function paragraph(text, mathml = {}) {
  const pieces = text.split(/(`[^`]+`|\\\(.+?\\\)|\\\[.+?\\\])/s).map((piece, place) => {
    if (place % 2 === 0) return piece;
    if (!Object.hasOwn(mathml, piece)) return piece.startsWith("`") ? element("code", piece.slice(1, -1)) : piece;
    return Object.assign(element("span"), { innerHTML: mathml[piece] });
  });
  return element("p", ...pieces);
}

function say(form, status, ...lines) {
  const place = form.querySelector("[role=status]");
  place.dataset.status = status;
  place.replaceChildren(...lines);
}

const typedIn = (form) => form?.elements.answer.value ?? "";

// Gives the judge's reply for what the box holds by the time that it comes.
async function judged(form, request) {
  if (!worker?.hasAnswered) say(form, "", paragraph(WORDS.loading));
  form.dataset.waiting = "";
  try {
    for (;;) {
      const asked = request(), reply = await ask(asked);
      if (JSON.stringify(asked) === JSON.stringify(request())) return reply;
    }
  } catch (error) {
    say(form, "", paragraph(WORDS.failed), ...(/import|mjs/i.test(error.message) ? [paragraph(WORDS.mime)] : []));
  } finally {
    delete form.dataset.waiting;
  }
}

const unsaved = (form) => () => form.querySelector("[role=status]").append(paragraph(WORDS.unsaved));

async function check(form, box) {
  if (!typedIn(form).trim()) return say(form, "blank", paragraph(WORDS.empty));
  const { language, question, mathml } = JSON.parse(box.dataset.judge);
  const parts = [...box.querySelectorAll(".part")], part = form.closest(".part");
  const verdicts = await judged(form, () => ({ language, question, answers: parts.map((each) => typedIn(each.querySelector("form"))) }));
  if (!verdicts) return;
  const { status, reading, message } = verdicts[parts.indexOf(part)];
  const lines = [reading && WORDS.read.replace("{value}", () => `\`${reading}\``), message].filter(Boolean);
  say(form, status, element("p", element("b", WORDS[status])), ...lines.map((line) => paragraph(line, mathml)));
  // A solution may show the answers to the parts before it.
  if (verdicts.slice(0, parts.indexOf(part) + 1).every((each) => each.status === "correct")) part.querySelector(".solution").open = true;
  if (!box.dataset.counts || ["unread", "blank"].includes(status)) return;
  if (status === "correct") box.classList.add("passed");
  await record.mark(box.dataset.counts, status === "correct").catch(unsaved(form));
}

const storedGuess = async (box) => record.contentOf((await record.filesUnder(box.dataset.record))[0] ?? {})?.state ?? {};
const storeGuess = (box, state) => record.write(box.dataset.record, { version: 1, state, texts: {}, random: null });

function showGuess(box, { value = null, first = null }) {
  const form = box.querySelector("form"), options = [...form.querySelectorAll(".option")];
  box.classList.toggle("locked", value !== null);
  box.querySelector(".solution").open = value !== null;
  options.forEach((option) => option.setAttribute("aria-pressed", option.value === value));
  if (!options.length) form.elements.answer.readOnly = value !== null;
  if (value === null) return say(form, "");
  const [top, bottom = 1] = value.split("/");
  const words = options[value]?.textContent ?? (top / bottom).toLocaleString(box.dataset.language, { style: "percent", maximumSignificantDigits: 4 });
  if (!options.length) form.elements.answer.value = words;
  const again = Object.assign(element("button", WORDS.again), { type: "button" });
  again.onclick = () => {
    const state = { value: null, first: first ?? value };
    showGuess(box, state);
    form.querySelector("input, button").focus();
    storeGuess(box, state).catch(unsaved(form));
  };
  say(form, "", element("p", `${WORDS.guess} → `, element("b", words)), element("p", again));
}

async function guess(form, box, button) {
  if (box.classList.contains("locked")) return;
  const isChoice = button?.classList.contains("option");
  const reply = isChoice ? { chance: button.value } : await judged(form, () => ({ language: box.dataset.language, guess: typedIn(form) }));
  if (!reply) return;
  if (reply.message) return say(form, "unread", paragraph(reply.message));
  const before = await storedGuess(box).catch(() => ({}));
  if (before.value) return showGuess(box, before); // It was made in another tab.
  const state = { value: reply.chance, first: before.first ?? null };
  showGuess(box, state);
  await storeGuess(box, state).catch(unsaved(form));
}

const draftOf = (form) => `typed ${form.dataset.exercise} ${form.closest("[data-problem]")?.dataset.variant ?? 0} ${document.documentElement.lang}`;
function fillDrafts(within) {
  for (const form of within.querySelectorAll("form[data-exercise]:has(input)")) form.elements.answer.value ||= record.recall(draftOf(form)) ?? "";
}

let variants;
async function showVariant(problem, step) {
  const { problem: name, variant = 0 } = problem.dataset;
  try {
    variants ??= await (await fetch(problem.closest("[data-variants]").dataset.variants)).json();
  } catch {
    return say(problem.querySelector("form"), "", paragraph(WORDS.offline));
  }
  problem.dataset.variant = (Number(variant) + step) % variants[name].length;
  problem.querySelector(".box").outerHTML = variants[name][problem.dataset.variant];
  record.remember(`variant ${name}`, problem.dataset.variant);
  fillDrafts(problem);
  fitWideThings();
}

async function showRecord() {
  const { passed } = await record.progress();
  for (const box of document.querySelectorAll("[data-counts]:not(.passed)")) {
    if (!passed.has(box.dataset.counts)) continue;
    box.classList.add("passed");
    box.prepend(Object.assign(element("p", `✓ ${WORDS.earlier}`), { className: "door" }));
  }
  for (const box of document.querySelectorAll("[data-record]:has(form)")) {
    const state = await storedGuess(box);
    if (state.value) showGuess(box, state);
  }
}

// What is too wide for the page scrolls within itself, and can then be reached by keyboard.
function fitWideThings() {
  const edge = document.querySelector("main").getBoundingClientRect().right;
  for (const formula of document.querySelectorAll(".formula.wide")) formula.classList.remove("wide");
  const wide = [...document.querySelectorAll(".formula")].filter((each) => each.getBoundingClientRect().right > edge - 16);
  for (const formula of wide) formula.classList.add("wide");
  const boxes = [...document.querySelectorAll(".math.block, math[display=block], .formula.wide, .table, pre, div.output")];
  const scrolling = new Set(boxes.filter((each) => each.scrollWidth > each.clientWidth + 1));
  for (const each of document.querySelectorAll(".cut-off")) each.classList.remove("cut-off");
  for (const each of scrolling) {
    each.classList.add("cut-off");
    each.tabIndex = 0;
  }
}

document.addEventListener("submit", (event) => {
  const form = event.target, box = form.closest(".box");
  if (!box) return;
  event.preventDefault();
  if ("waiting" in form.dataset) return;
  if (box.dataset.record) guess(form, box, event.submitter);
  else check(form, box);
});
document.addEventListener("focusin", ({ target }) => target.matches(".box input") && loadJudge());
document.addEventListener("input", ({ target: { form } }) => {
  if (!form?.dataset.exercise) return;
  record.remember(draftOf(form), typedIn(form));
  // An old verdict never stands under new text. Later parts may have been judged by this one.
  const forms = [...form.closest(".box").querySelectorAll("form")];
  for (const each of forms.slice(forms.indexOf(form))) if (!("waiting" in each.dataset)) say(each, "");
});
document.addEventListener("click", ({ target }) => target.matches(".another") && showVariant(target.closest("[data-problem]"), 1));
document.addEventListener("toggle", fitWideThings, true);
document.addEventListener("visibilitychange", () => document.hidden || showRecord().catch(() => {}));

if (!document.body.classList.contains("whole")) {
  addEventListener("resize", fitWideThings);
  fillDrafts(document);
  for (const problem of document.querySelectorAll("[data-problem]")) {
    const left = Number(record.recall(`variant ${problem.dataset.problem}`));
    if (left) showVariant(problem, left);
  }
  showRecord().catch(() => {});
}
fitWideThings();
document.fonts.ready.then(fitWideThings);
