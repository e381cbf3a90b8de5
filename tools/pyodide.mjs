// Runs compiler.py in the Pyodide that the site ships: bytecode is tied to its Python version.
// Usage: node pyodide.mjs SOURCE TARGET OPTIMIZE STDLIB_ZIP
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [source, target, optimize, stdLibURL] = process.argv.slice(2);
// Tracebacks keep their line numbers. Columns are of no use without the source.
const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/source", source);
pyodide.mountNodeFS("/target", target);
try {
  pyodide.runPython(readFileSync(new URL("compiler.py", import.meta.url), "utf8"));
  pyodide.globals.get("compile_tree")("/source", "/target", Number(optimize));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
