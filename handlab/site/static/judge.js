// A worker in which bare Pyodide runs the package's own judge.
const beside = (path) => new URL(path, import.meta.url).href;

async function fetched(path, options) {
  const reply = await fetch(beside(path), options);
  if (!reply.ok) throw new Error(`${reply.status} ${path}`);
  return reply;
}

async function start() {
  const needs = await (await fetched("python.json", { cache: "no-cache" })).json();
  const indexURL = beside(needs.runtime);
  const [pyodide, archive] = await Promise.all([
    import(`${indexURL}pyodide.mjs`).then((runtime) => runtime.loadPyodide({ indexURL })),
    fetched(needs.judge).then((reply) => reply.arrayBuffer()),
  ]);
  pyodide.unpackArchive(archive, "zip");
  return pyodide.pyimport("handlab.answers.pages").reply_to;
}

// Pyodide only logs some failures to load, and then waits for ever.
const failure = new Promise((_done, fail) => {
  const warn = console.warn;
  console.warn = (...words) => (/failed/.test(words[0]) ? fail(new Error(words[0])) : warn(...words));
  self.onunhandledrejection = ({ reason }) => fail(reason);
});
const judge = Promise.race([start(), failure]);

self.onmessage = async ({ data, ports: [port] }) => {
  try {
    port.postMessage({ reply: JSON.parse((await judge)(JSON.stringify(data))) });
  } catch (error) {
    port.postMessage({ error: String(error) });
  }
};
