// Pyodide, as PyScript's interpreter. Left to itself, PyScript would fetch its own parts, then
// Pyodide and then the app's files, one after another. Importing this starts the last two at once.
import * as stock from "../pyodide/pyodide.mjs";

// The pure-Python packages travel inside python_stdlib.zip (see tools/site.py).
const CORE = "/lib/python3.14/site-packages/pydantic_core";
const FILES = {
  "packages/pydantic_core/init.pyc": `${CORE}/__init__.pyc`,
  "packages/pydantic_core/core_schema.pyc": `${CORE}/core_schema.pyc`,
  "packages/pydantic_core/core.wasm": `${CORE}/_pydantic_core.so`,
  "app.xz": "app.xz",
  "py/unpack.py": "unpack.py",
};

async function fetched([from, to]) {
  const response = await fetch(from);
  if (!response.ok) throw new Error(`Could not load ${from} (${response.status})`);
  return [to, new Uint8Array(await response.arrayBuffer())];
}

const started = Promise.all([stock.loadPyodide(), ...Object.entries(FILES).map(fetched)]);

export const { version } = stock;

export async function loadPyodide({ stdout, stderr }) {
  const [pyodide, ...files] = await started;
  pyodide.setStdout({ batched: stdout });
  pyodide.setStderr({ batched: stderr });
  pyodide.FS.mkdirTree(CORE);
  for (const [path, bytes] of files) pyodide.FS.writeFile(path, bytes, { canOwn: true });
  // PyScript writes its package as source into the working folder. The library has it compiled.
  pyodide.runPython("import sys; sys.path.append(sys.path.pop(0))");
  return pyodide;
}
