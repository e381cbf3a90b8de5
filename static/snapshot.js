// A copy of Python's memory with the app imported and warmed, from which later starts carry on.
// Every use of Pyodide's and Emscripten's private parts is in this file.
// tests/browser/test_snapshot.py fails if an upgrade changes them.
import { loadPyodide } from "../pyodide/pyodide.mjs";
import { get, NATIVE, withApp } from "./runtime.js";

// The environment is the first thing on the heap, so the browser's language would move all the rest.
const options = () => ({ env: { LANG: "C.UTF-8" } });

// Files are not in a snapshot, and nor is anything of JavaScript's, so it must hold on to neither.
const WARM_UP = `
import gc, os
gc.disable()
from wayworn.ui.runtime.rehearsal import rehearse
rehearse()
if unpacked := os.listdir("/tmp"):
    raise RuntimeError(f"A snapshot would lose {unpacked}.")
gc.collect()
gc.freeze()
`;
const WAKE_UP = "import random; random.seed()";

const compiled = () => WebAssembly.compileStreaming(get(NATIVE.from));
const emscripten = async () => (await import("../pyodide/pyodide.asm.mjs")).default;

/**
 * Memory points into pydantic's core, so that must land in the same place each time: it is linked
 * before Python has allocated anything. Gives the place, for comparing.
 */
function link(module, core) {
  module.preloadedWasm[NATIVE.to] = module.loadWebAssemblyModule(core, { nodelete: true }, NATIVE.to, {});
  return module._malloc(1);
}

/** Gives `bytes`, and the `layout` that they depend on. It takes seconds, so it is for a worker. */
export async function make() {
  const [create, core] = await Promise.all([emscripten(), compiled()]);
  let linkedAt;
  const createPyodideModule = (settings) => {
    settings.onRuntimeInitialized = () => (linkedAt = link(settings, core));
    return create(settings);
  };
  const pyodide = await withApp(loadPyodide({ ...options(), _makeSnapshot: true, createPyodideModule }));
  pyodide.runPython(WARM_UP);
  const whole = pyodide.makeMemorySnapshot();
  const module = pyodide._module;
  const memory = module.HEAPU8.length;
  const header = whole.length - memory;
  // A quarter of memory is the stack, which is empty now. Past the heap's end there is nothing.
  const low = whole.subarray(0, header + module._emscripten_stack_get_end());
  const highAt = module._emscripten_stack_get_base();
  const high = whole.subarray(header + highAt, header + module._sbrk(0));
  const bytes = new Uint8Array(low.length + high.length);
  bytes.set(low);
  bytes.set(high, low.length);
  return { bytes, layout: { linkedAt, functions: module.wasmTable.length, memory, cut: low.length, highAt } };
}

/** `bytes` is a promise, so that they are read while WebAssembly is compiled. */
export async function restore({ bytes, layout }) {
  const createPyodideModule = async (settings) => {
    const [module, core, memory] = await Promise.all([
      emscripten().then((create) => create(settings)),
      compiled(),
      bytes,
    ]);
    const fits = link(module, core) === layout.linkedAt && module.wasmTable.length === layout.functions;
    if (!fits || !module.growMemory(layout.memory)) throw new Error("The snapshot does not fit.");
    const { restoreSnapshot } = module.API;
    module.API.restoreSnapshot = () => {
      module.API.restoreSnapshot = restoreSnapshot; // lets go of the bytes
      module.HEAPU8.set(memory.subarray(layout.cut), layout.highAt);
      return restoreSnapshot(memory.subarray(0, layout.cut));
    };
    return module;
  };
  // Given the real bytes here, Pyodide would wait for them before it began to compile.
  const pyodide = await loadPyodide({ ...options(), _loadSnapshot: new Uint8Array(), createPyodideModule });
  bytes = undefined; // Pyodide keeps its options, and through them this scope.
  pyodide.runPython(WAKE_UP);
  return pyodide;
}
