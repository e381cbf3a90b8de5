// Pyodide, as PyScript's interpreter. Left to itself, PyScript would fetch its own parts, then
// Pyodide and then the app's files, one after another. Importing this starts the last two at once.
import * as stock from "../pyodide/pyodide.mjs";
import { withApp } from "./runtime.js";
import { restore } from "./snapshot.js";
import { discard, find } from "./snapshot-store.js";

async function start() {
  try {
    const kept = await find();
    if (kept) {
      document.documentElement.dataset.snapshot = "used";
      return await restore(kept);
    }
  } catch (error) {
    console.warn("Wayworn is starting without its snapshot.", error);
    await discard();
  }
  delete document.documentElement.dataset.snapshot;
  return withApp(stock.loadPyodide());
}

const started = start();

export const { version } = stock;

export async function loadPyodide({ stdout, stderr }) {
  const pyodide = await started;
  pyodide.setStdout({ batched: stdout });
  pyodide.setStderr({ batched: stderr });
  // PyScript writes its package as source into the working folder. The library has it compiled.
  pyodide.runPython("import sys; sys.path[:] = [*filter(None, sys.path), '']");
  return pyodide;
}
