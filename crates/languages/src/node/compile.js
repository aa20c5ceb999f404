// Checks the current folder's `solution.ts` under LeetCode's settings, and writes it as
// JavaScript with a source map.
//
// The argument is the folder in which TypeScript is installed. Errors in the solution go to
// standard output, with the status 3. With a second argument it stays, as `resident.rs` describes.
"use strict";

const fs = require("node:fs");
const path = require("node:path");

const { openChannel } = require("./channel.js");

/** @typedef {import("./loader.js").Settings} Settings */

/** @type {typeof import("typescript")} */
const ts = require(path.join(process.argv[2], "node_modules/typescript"));

const REJECTED = 3;
const UNTYPED = ["require", "module", "process", "Buffer", "performance", "TextEncoder", "TextDecoder", "setTimeout"];
const OPTIONS = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.CommonJS,
  lib: ["lib.es2024.d.ts"],
  types: [],
  alwaysStrict: true,
  strictBindCallApply: true,
  strictFunctionTypes: true,
  skipLibCheck: true,
  sourceMap: true,
};

/** The names that the file declares at its top level. */
function declaredNames() {
  const file = ts.createSourceFile("solution.ts", fs.readFileSync("solution.ts", "utf8"), ts.ScriptTarget.Latest);
  /** @type {(statement: any) => any[]} */
  const declarations = (statement) => statement.declarationList?.declarations ?? [statement];
  /** @type {(declaration: any) => string[]} */
  const names = ({ name }) => name?.elements?.flatMap(names) ?? [name?.text];
  return new Set(file.statements.flatMap(declarations).flatMap(names));
}

/**
 * The declaration of a library's name. Its type argument is `any` where the code gives none.
 * @param {string} name @param {string} library @param {string | null} folder
 */
function libraryName(name, library, folder) {
  if (name === "_") return "declare const _: any;";
  if (folder === null) return `type ${name}<T = any> = any; declare const ${name}: new <T>(...values: any[]) => any;`;
  const place = JSON.stringify(path.join(folder, "node_modules", library));
  const base = `__${name}${name.includes("LinkedListNode") ? "" : "<T>"}`;
  return `declare const __${name}: typeof import(${place}).${name}; declare class ${name}<T = any> extends ${base} {}`;
}

/** The declaration of each name that a judge provides. @param {Settings} settings */
function providedNames(settings) {
  const provided = new Map(UNTYPED.map((name) => [name, `declare const ${name}: any;`]));
  provided.set("console", "declare const console: Record<string, (...values: any[]) => void>;");
  provided.set("structuredClone", "declare function structuredClone<T>(value: T): T;");
  provided.set("guess", "declare function guess(num: number): number;");
  for (const [name, fields] of Object.entries(settings.classes)) {
    const members = fields.map(([field, type]) => `${field}: ${type};`).join(" ");
    const params = fields.map(([field, type]) => `${field}?: ${type}`);
    provided.set(name, `declare class ${name} { ${members} constructor(${params}); }`);
  }
  if (settings.description.object) provided.set(settings.description.object, settings.objectDeclaration);
  if (provided.has("_Node")) provided.set("Node", "type Node = _Node; declare const Node: typeof _Node;");
  for (const [name, library] of Object.entries(settings.globals)) {
    provided.set(name, libraryName(name, library, settings.libraries));
  }
  return provided;
}

/** The standard library's declarations are parsed once. @type {Map<string, any>} */
const parsed = new Map();
const host = ts.createCompilerHost(OPTIONS);
host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
const parse = host.getSourceFile;
/** @param {string} name @param {any} version */
host.getSourceFile = (name, version) => {
  if (!parsed.has(name) || !name.includes("node_modules")) parsed.set(name, parse(name, version));
  return parsed.get(name);
};

/** Prints the solution's errors, and returns whether it had none. */
function compile() {
  /** @type {Settings} */
  const settings = JSON.parse(fs.readFileSync("settings.json", "utf8"));
  const declared = declaredNames();
  const lacking = [...providedNames(settings)].filter(([name]) => !declared.has(name));
  fs.writeFileSync("provided.d.ts", lacking.map(([, text]) => text).join("\n"));

  const program = ts.createProgram(["solution.ts", "provided.d.ts"], OPTIONS, host);
  const file = program.getSourceFile("solution.ts");
  const slips = program.getSyntacticDiagnostics(file);
  // The types of a traced file have been checked already, without its probes.
  const errors = slips.length > 0 || settings.isTraced ? slips : program.getSemanticDiagnostics(file);
  for (const { start = 0, messageText, code } of errors) {
    const { line, character } = file?.getLineAndCharacterOfPosition(start) ?? { line: 0, character: 0 };
    const message = ts.flattenDiagnosticMessageText(messageText, "\n");
    console.log(`${settings.name}:${line + 1}:${character + 1}: error TS${code}: ${message}`);
    console.log(`  ${file?.text.split("\n")[line].trim()}`);
  }
  if (errors.length === 0) program.emit(file);
  return errors.length === 0;
}

if (process.argv[3]) {
  const { requests, send } = openChannel();
  while (!requests.next().done) send(compile() ? "compiled" : "rejected");
} else if (!compile()) {
  process.exitCode = REJECTED;
}
