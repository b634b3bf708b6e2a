// Each change is sent as a message of its own. Messages keep their order, and none is held back.
function render({ model, el }) {
  const rows = model.get("rows");
  const label = Object.assign(document.createElement("label"), { className: "hl-text-box" });
  const words = document.createElement("span");
  const box = document.createElement(rows > 1 ? "textarea" : "input");
  Object.assign(box, rows > 1 ? { rows } : { type: "text", enterKeyHint: "done" });
  Object.assign(box, { value: model.get("value"), autocomplete: "off", autocapitalize: "off", spellcheck: false });
  label.append(words, box);
  el.append(label);

  const describe = () => {
    words.textContent = model.get("description");
    box.placeholder = model.get("placeholder");
  };
  // While Python has not seen the text, the verdict on the earlier text is hidden.
  const compare = () => label.classList.toggle("hl-unseen", box.value !== model.get("value"));
  describe();

  box.addEventListener("input", () => {
    model.send({ text: box.value });
    compare();
  });
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && rows === 1 && !event.isComposing) {
      event.preventDefault();
      model.send({ text: box.value, enter: true });
    }
    // Only Ctrl+S may reach the notebook, whose other shortcuts act on its cells.
    if (!((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s")) event.stopPropagation();
  });
  model.on("change:value", compare);
  model.on("change:revision", () => {
    box.value = model.get("value");
    compare();
  });
  model.on("change:description", describe);
  model.on("change:placeholder", describe);
}

export default { render };
