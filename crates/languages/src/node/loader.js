// Loads a solution among the names that LeetCode provides, and places its errors.
"use strict";

const fs = require("node:fs");
const { SourceMap, createRequire } = require("node:module");
const path = require("node:path");
const vm = require("node:vm");

const { Refusal } = require("./codec.js");

const FRAMES_SHOWN = 6;

/** The Node.js that brought each feature, and the call that an older one says is not a function. */
const FEATURES = [
  { major: 20, call: /\.(toSorted|toReversed|toSpliced|with) is not a function/ },
  { major: 22, call: /\.(groupBy|union|intersection|difference|symmetricDifference|toArray) is not a function/ },
  { major: 22, call: /\.is(SubsetOf|SupersetOf|DisjointFrom) is not a function/ },
  { major: 22, call: /\.(keys|values|entries)\(\.\.\.\)\.(map|filter|reduce|forEach|some|every|find|flatMap|take|drop) is not/ },
];

/**
 * What the driver writes in `settings.json`.
 * @typedef {object} Settings
 * @property {string} name The solution's file, as messages call it.
 * @property {string} folder Where its own `require` starts from.
 * @property {import("./calls.js").Description} description
 * @property {Record<string, [string, string, unknown][]>} classes Each field's name, type and default.
 * @property {string} objectDeclaration The provided class that is no node, for TypeScript.
 * @property {Record<string, string>} globals The package that gives each name.
 * @property {string | null} libraries The folder of those packages, if they are installed.
 * @property {string} trouble Why they are not.
 * @property {number} memoryMb
 * @property {boolean} isTraced Whether the solution has probes in it.
 */

/** @param {string} name */
const readBeside = (name) => fs.readFileSync(path.join(__dirname, name), "utf8");

/** @type {Settings} */
const settings = JSON.parse(readBeside("settings.json"));

/** @param {string} name */
function requireLibrary(name) {
  if (settings.libraries === null) throw new Refusal("missing", settings.trouble);
  return createRequire(path.join(settings.libraries, "any.js"))(name);
}

/** A function and not a class, as LeetCode's can be called both ways. @param {string} name */
function nodeClass(name) {
  const fields = settings.classes[name];
  const lines = fields.map(([field, , initial]) => `this.${field} = ${field} ?? ${JSON.stringify(initial)};`);
  return vm.runInThisContext(`(function ${name}(${fields.map(([field]) => field)}) { ${lines.join(" ")} })`);
}

function provideGlobals() {
  /** @type {Record<string, any>} */
  const scope = globalThis;
  for (const name of Object.keys(settings.classes)) scope[name] = nodeClass(name);
  const { object } = settings.description;
  if (object) scope[object] = require("./objects.js").classes[object];
  if (settings.isTraced) scope.fmTracer = require("./tracer.js");
  if (scope._Node) scope.Node = scope._Node;
  for (const [name, library] of Object.entries(settings.globals)) {
    const set = (/** @type {unknown} */ value) => Object.defineProperty(scope, name, { value, writable: true });
    const get = () => set(name === "_" ? requireLibrary(library) : requireLibrary(library)[name])[name];
    Object.defineProperty(scope, name, { get, set, configurable: true });
  }
}

/** @param {string} source */
function compile(source) {
  return vm.compileFunction(source, ["require", "module", "exports"], { filename: settings.name });
}

/** V8 gives a syntax error's place only as text: `FILE:LINE`, the line, and a caret beneath. @param {Error} error */
function rejection(error) {
  const text = String(error.stack).split("\n    at ")[0];
  const [place, , marks = ""] = text.split("\n");
  const line = Number(place.slice(place.lastIndexOf(":") + 1)) || null;
  return new Refusal("rejected", [text, line, marks.indexOf("^") + 1 || null, String(error)]);
}

/** Runs the file. Returns a function that gives any of its names, or undefined. */
function load() {
  const exported = /^export (default )?(?=function|class|const|let|var)/gm;
  const source = readBeside("solution.js").replace(exported, (words) => " ".repeat(words.length));
  try {
    compile(source);
  } catch (error) {
    throw rejection(/** @type {Error} */ (error));
  }
  provideGlobals();
  const requireOwn = createRequire(path.join(settings.folder, "any.js"));
  const isLibrary = (/** @type {string} */ name) => Object.values(settings.globals).includes(name);
  const requireAny = (/** @type {string} */ name) => (isLibrary(name) ? requireLibrary(name) : requireOwn(name));
  const own = { exports: /** @type {Record<string, any>} */ ({}) };
  const evaluate = compile(`${source}\n;return (__name) => eval(__name);`)(requireAny, own, own.exports);
  return (/** @type {string} */ name) => {
    try {
      return evaluate(name);
    } catch {
      return own.exports[name];
    }
  };
}

/** The line of the user's file, where what ran was compiled from it. @param {number} line @param {number} column */
function originalLine(line, column) {
  if (!fs.existsSync(path.join(__dirname, "solution.js.map"))) return line;
  const entry = new SourceMap(JSON.parse(readBeside("solution.js.map"))).findEntry(line - 1, column - 1);
  return "originalLine" in entry ? entry.originalLine + 1 : line;
}

/** The reply for an exception, with the user's frames only. @param {any} error */
function explain(error) {
  if (error instanceof Refusal) return error.message;
  const found = process.versions.node;
  const lacking = FEATURES.find(({ major, call }) => parseInt(found) < major && call.test(String(error)));
  if (lacking) {
    return new Refusal("outdated", `Node.js ${lacking.major} or later, and this is ${found}: ${error.message}`).message;
  }
  const own = String(error?.stack).split("\n").filter((frame) => frame.includes(`${settings.name}:`));
  const places = own.flatMap((frame) => {
    const [, line, column] = /^\s+at .*:(\d+):(\d+)\)?$/.exec(frame) ?? [];
    return line ? [`\n  at ${settings.name}:${originalLine(Number(line), Number(column))}`] : [];
  });
  const text = String(error).split("\nRequire stack")[0] + [...new Set(places)].slice(0, FRAMES_SHOWN).join("");
  const isOverflow = error instanceof RangeError && error.message.includes("call stack");
  return `${isOverflow ? "stack" : "error"} ${JSON.stringify(text)}`;
}

module.exports = { explain, load, originalLine, settings };
