// Starts PyScript, and turns each way in which that can fail into one rejected promise.
import { mended } from "./mirror.js";
import { workers } from "./offline.js";

// Pyodide only logs some failures, such as WebAssembly that the browser refuses.
const PATIENCE_MS = 60_000;

/** Rejects if Python does not get as far as `shell.ready()`. */
export async function startPython(showProgress) {
  if (!window.WebAssembly) throw new Error("This browser has WebAssembly turned off.");
  await new Promise((_, reject) => {
    addEventListener("unhandledrejection", (event) => reject(event.reason));
    workers?.addEventListener("message", ({ data }) => {
      if (data.missing) reject(new Error(`Could not load ${data.missing}`));
    });
    run(showProgress, reject).catch(reject);
  });
}

async function run(showProgress, reject) {
  if (!workers?.controller) await download(showProgress);
  setTimeout(() => reject(new Error("Python is taking too long to start.")), PATIENCE_MS);
  import("./interpreter.js").catch(reject);
  await Promise.all([
    import("./device.js"),
    import("./tabs.js"),
    // PyScript waits on IndexedDB for a package cache that Wayworn does not use, and waits for
    // ever where site data is blocked. One in memory always answers.
    import("../vendor/fake-indexeddb.js"),
  ]);
  let cause = new Error("Python stopped before it drew the page.");
  addEventListener("py:done", () => reject(cause));
  const { hooks } = await import("../pyscript/core.js");
  hooks.main.onReady.add(() => mended);
  hooks.main.onReady.add(({ io }) => {
    io.stderr = (error) => {
      console.error(error);
      if (error.message) cause = error;
    };
  });
}

/** Fetches the runtime side by side into the HTTP cache, where PyScript then finds it. */
async function download(showProgress) {
  const sizes = await (await get("downloads.json")).json();
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;
  const count = (chunk) => showProgress((received += chunk.length) / total);
  const read = async (path) => (await get(path)).body.pipeTo(new WritableStream({ write: count }));
  await Promise.all(Object.keys(sizes).map(read));
}

async function get(path) {
  // Revalidating keeps a file of the previous build out of this one.
  const response = await fetch(path, { cache: "no-cache" });
  if (!response.ok) throw new Error(`Could not load ${path} (${response.status})`);
  return response;
}
