// Pyodide's public side: fetching the app's files, and putting them where Python looks.

// The pure-Python packages travel inside python_stdlib.zip (see tools/site.py).
const CORE = "/lib/python3.14/site-packages/pydantic_core";
export const NATIVE = { from: "packages/pydantic_core/core.wasm", to: `${CORE}/_pydantic_core.so` };
const FILES = {
  "packages/pydantic_core/init.pyc": `${CORE}/__init__.pyc`,
  "packages/pydantic_core/core_schema.pyc": `${CORE}/core_schema.pyc`,
  [NATIVE.from]: NATIVE.to,
  "app.xz": "app.xz",
  "py/unpack.py": "unpack.py",
};

/** `path` is from the top of the site, in a page and in a worker alike. */
export async function get(path) {
  const response = await fetch(new URL(`../${path}`, import.meta.url));
  if (!response.ok) throw new Error(`Could not load ${path} (${response.status})`);
  return response;
}

/** Resolves to `loading`'s Pyodide, once it can import the app. */
export async function withApp(loading) {
  const fetched = async ([from, to]) => [to, new Uint8Array(await (await get(from)).arrayBuffer())];
  const [pyodide, ...files] = await Promise.all([loading, ...Object.entries(FILES).map(fetched)]);
  pyodide.FS.mkdirTree(CORE);
  for (const [path, bytes] of files) pyodide.FS.writeFile(path, bytes, { canOwn: true });
  pyodide.runPython("import unpack");
  return pyodide;
}
