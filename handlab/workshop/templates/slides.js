const slides = [...document.querySelectorAll("section")];
const moves = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, " ": 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1 };
let current = 0;

// Shrinks a full slide's text until it is all on the screen.
function fit() {
  const slide = slides[current], text = slide.querySelector(".fit");
  if (!text) return;
  text.style.fontSize = "";
  const isTooBig = () => text.offsetHeight > 0.91 * slide.clientHeight || text.scrollWidth > text.clientWidth + 1;
  for (let tries = 0; tries < 20 && isTooBig(); tries++) {
    text.style.fontSize = `${0.96 * parseFloat(getComputedStyle(text).fontSize)}px`;
  }
}

function show(place, withSteps = false) {
  current = Math.max(0, Math.min(slides.length - 1, place));
  slides.forEach((slide, index) => slide.classList.toggle("shown", index === current));
  for (const step of slides[current].querySelectorAll(".step")) step.classList.toggle("shown", withSteps);
  history.replaceState(null, "", `#${current + 1}`);
  fit();
}

function move(by) {
  const steps = [...slides[current].querySelectorAll(by > 0 ? ".step:not(.shown)" : ".step.shown")];
  if (steps.length) steps.at(by > 0 ? 0 : -1).classList.toggle("shown");
  else if (slides[current + by]) show(current + by, by < 0);
}

addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key.toLowerCase() === "f") document.documentElement.requestFullscreen();
  if (event.key === "Home" || event.key === "End") show(event.key === "Home" ? 0 : slides.length);
  if (event.key in moves) {
    event.preventDefault();
    move(moves[event.key]);
  }
});
addEventListener("click", () => move(1));
addEventListener("resize", fit);
document.fonts.addEventListener("loadingdone", fit);
slides.forEach((slide, index) => (slide.dataset.place = `${index + 1} / ${slides.length}`));
document.body.classList.add("presenting");
show((parseInt(location.hash.slice(1)) || 1) - 1);
