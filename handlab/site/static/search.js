// The book's search page, over the index that Pagefind wrote.
const WORDS = JSON.parse(document.getElementById("words").textContent);
const form = document.querySelector("[role=search]"), list = document.querySelector(".found");
const index = new URL(form.dataset.index, location);

function entry({ meta, url, excerpt, sub_results: sections }) {
  const best = sections.reduce((one, other) => (other.locations.length > one.locations.length ? other : one), sections[0]) ?? { url, excerpt };
  const item = document.createElement("li");
  const title = best.title && best.title !== meta.title ? `${meta.title} › ${best.title}` : meta.title;
  item.append(Object.assign(document.createElement("a"), { href: best.url, textContent: title }));
  item.append(Object.assign(document.createElement("div"), { innerHTML: best.excerpt })); // Pagefind escapes it.
  return item;
}

async function search() {
  const words = form.elements.q.value.trim(), status = form.querySelector("[role=status]");
  try {
    const pagefind = await import(index);
    await pagefind.options({ baseUrl: new URL("..", index).pathname });
    const { results } = words ? await pagefind.search(words) : { results: [] };
    const found = await Promise.all(results.slice(0, 12).map((result) => result.data()));
    if (words !== form.elements.q.value.trim()) return;
    list.replaceChildren(...found.map(entry));
    status.textContent = words && !found.length ? WORDS.none : "";
    history.replaceState(null, "", `?q=${encodeURIComponent(words)}`);
  } catch {
    status.textContent = WORDS.offline;
  }
}

form.addEventListener("submit", (event) => (event.preventDefault(), search()));
form.addEventListener("input", search);
if ((form.elements.q.value ||= new URLSearchParams(location.search).get("q") ?? "")) search();
