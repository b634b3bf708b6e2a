// JupyterLite's kernel loads this in place of Pyodide, so Python starts with handlab in it.
const beside = (path) => new URL(path, import.meta.url).href;

// The stop button cannot reach a busy worker. Python polls item 0 of this, and 2 means Ctrl+C.
let deadline = Infinity;
globalThis.handlabAllow = (seconds) => (deadline = performance.now() + 1000 * seconds);
const interrupts = {
  get 0() {
    if (performance.now() < deadline) return 0;
    handlabAllow(5); // Again, should the loop catch it.
    return 2;
  },
  set 0(_cleared) {},
};

// JupyterLite would wait for ever, so the bar is told.
export const loadPyodide = (options) =>
  load(options).catch((error) => {
    new BroadcastChannel("handlab-python-failed").postMessage(String(error));
    throw error;
  });

// Pyodide starts even if a package could not be fetched.
function missingFrom(pyodide, { packages, wheels }) {
  const plain = (name) => name.toLowerCase().replaceAll("_", "-");
  const wanted = new Set(packages.map(plain));
  for (const name of wanted) pyodide.lockfile.packages[name].depends.forEach((each) => wanted.add(plain(each)));
  for (const wheel of wheels) wanted.add(plain(wheel.split("/").pop().split("-")[0]));
  const loaded = Object.keys(pyodide.loadedPackages).map(plain);
  return [...wanted].filter((name) => !loaded.includes(name));
}

async function load(options) {
  const needs = await (await fetch(beside("python.json"), { cache: "no-cache" })).json();
  const indexURL = beside(needs.pyodide);
  const real = await import(`${indexURL}pyodide.mjs`);
  const packages = [...needs.packages, ...needs.wheels.map(beside)];
  const pyodide = await real.loadPyodide({ ...options, indexURL, packages });
  const missing = missingFrom(pyodide, needs);
  if (missing.length) throw new Error(missing.join(", "));
  pyodide.setInterruptBuffer(interrupts);
  return pyodide;
}
