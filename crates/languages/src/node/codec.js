// Turns a request's values into arguments and nodes, and a result back into JSON.
"use strict";

/** @typedef {(val: number) => any} Make */

/** @type {Record<string, string[]>} */
const LINKS = {
  ListNode: ["next"],
  TreeNode: ["left", "right"],
  random_list: ["next", "random"],
  next_tree: ["left", "right", "next"],
  quad_tree: ["topLeft", "topRight", "bottomLeft", "bottomRight"],
};
// Any cycle makes an answer this long, so shorter ones are spared the search for one.
const LENGTH_TO_SUSPECT = 1000;
// Shared parts can spell out an answer of any size; the judge refuses one long before this.
const MAX_NODES = 3_000_000;
const DONE = -1;

/** A reply of its own kind, in place of a stack trace. */
class Refusal extends Error {
  /** @param {string} kind @param {unknown} detail */
  constructor(kind, detail) {
    super(`${kind} ${JSON.stringify(detail)}`);
  }
}

/** @param {any} value @param {string} wanted */
function mistyped(value, wanted) {
  return new Refusal("defect", ["type", value?.constructor?.name ?? String(value), wanted]);
}

/** @param {unknown} value @returns {value is null | undefined} */
const isAbsent = (value) => value === null || value === undefined;

/** @param {any} value @param {string} kind */
function requireNode(value, kind) {
  if (typeof value !== "object" || !("val" in value)) throw mistyped(value, kind);
}

/** The nodes of a request's table. @param {any[][]} table @param {Make} make @param {string[]} links */
function link([values, ...columns], make, links) {
  const nodes = values.map((val) => make(val));
  columns.forEach((column, position) => {
    const name = links[position];
    for (let row = 0; row < column.length; row++) {
      const target = column[row];
      nodes[row][name] = Array.isArray(target) ? target.map((each) => nodes[each]) : target < 0 ? null : nodes[target];
    }
  });
  return nodes;
}

/**
 * The value that `result` had when it was given, as it must be one of `nodes`.
 * @param {any} result @param {any[]} nodes @param {number[]} values
 */
function ownValue(result, nodes, values) {
  if (isAbsent(result)) return null;
  requireNode(result, "TreeNode");
  const row = nodes.indexOf(result);
  if (row < 0) throw new Refusal("defect", ["outsider", result.val]);
  return values[row];
}

/**
 * Branches may share a node. `depths` has those on the way here, and those that are done.
 * @param {any} node @param {string[]} links @param {number} depth @param {Map<object, number>} depths
 */
function checkAcyclic(node, links, depth, depths) {
  depths.set(node, depth);
  for (const link of links) {
    const child = node[link];
    const earlier = child ? depths.get(child) : DONE;
    if (earlier === undefined) checkAcyclic(child, links, depth + 1, depths);
    else if (earlier !== DONE) throw new Refusal("defect", ["cycle", link, depth, node.val, earlier, child.val]);
  }
  depths.set(node, DONE);
}

/** @param {any} root @param {string} kind */
function flatten(root, kind) {
  const values = [];
  const queue = [root];
  for (const node of queue) {
    if (values.length === LENGTH_TO_SUSPECT) checkAcyclic(root, LINKS[kind], 0, new Map());
    if (isAbsent(node)) {
      values.push(null);
      continue;
    }
    requireNode(node, kind);
    values.push(node.val);
    if (queue.length < MAX_NODES) for (const link of LINKS[kind]) queue.push(node[link]);
  }
  while (values.at(-1) === null) values.pop();
  return values;
}

/** A whole number is written with every digit that it has, however large. @param {number} value @param {string} kind */
function writeNumber(value, kind) {
  if (!Number.isFinite(value)) return `"${value}"`;
  if (Number.isSafeInteger(value) || !Number.isInteger(value)) return String(value);
  return kind === "f64" || Math.abs(value) > 2 ** 64 ? value.toExponential() : String(BigInt(value));
}

/**
 * A single value of another type than `kind` is passed on, to be shown as the wrong answer that it is.
 * @param {any} value @param {string} kind @returns {string}
 */
function write(value, kind) {
  if (kind === "void") return "null";
  if (kind.endsWith("Node")) return write(flatten(value, kind), "Vec<i32>");
  // Published solutions return any truthy value for `true`.
  if (kind === "bool") return String(Boolean(value));
  if (isAbsent(value)) return "null";
  if (kind === "Interval") {
    if (value.start === undefined) throw mistyped(value, kind);
    return write([value.start, value.end], "Vec<i32>");
  }
  if (kind === "NestedInteger") {
    if (value.isInteger === undefined) throw mistyped(value, kind);
    return value.isInteger() ? write(value.getInteger(), "i32") : write(value.getList(), `Vec<${kind}>`);
  }
  if (typeof value === "number") return writeNumber(value, kind);
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "boolean" && /^[iuf]/.test(kind)) throw mistyped(value, "number");
  if (typeof value === "boolean") return String(value);
  if (typeof value === "bigint") return String(value);
  const isList = kind.startsWith("Vec<");
  if (!isList || !(Array.isArray(value) || ArrayBuffer.isView(value))) {
    throw mistyped(value, isList ? "list" : "single value");
  }
  const element = kind.slice("Vec<".length, -1);
  return `[${Array.from(/** @type {any} */ (value), (item) => write(item, element)).join(",")}]`;
}

/** An encoder's string, in a form that survives the trip whatever it holds. @param {unknown} text */
function seal(text) {
  if (isAbsent(text)) return "null";
  if (typeof text !== "string") throw mistyped(text, "string");
  return `"${Buffer.from(text, "utf16le").toString("hex")}"`;
}

/** @param {string | null} digits */
const unseal = (digits) => (digits === null ? null : Buffer.from(digits, "hex").toString("utf16le"));

/** Numbers the nodes that it meets, and lists each as its value and then its links. */
class Table {
  /** @param {string} kind */
  constructor(kind) {
    this.kind = kind;
    /** @type {Map<any, number>} */
    this.numbers = new Map();
  }

  /** @param {any} node */
  number(node) {
    if (isAbsent(node)) return null;
    requireNode(node, this.kind.endsWith("Node") ? this.kind : "_Node");
    if (!this.numbers.has(node)) this.numbers.set(node, this.numbers.size);
    return this.numbers.get(node);
  }

  /** The map of nodes grows as their links are followed. */
  rows() {
    const rows = [];
    for (const node of this.numbers.keys()) {
      /** @type {any[]} */
      const links = this.kind === "graph" ? (node.neighbors ?? []) : LINKS[this.kind].map((link) => node[link]);
      const value = this.kind === "quad_tree" ? [node.isLeaf ? 1 : 0, node.val ? 1 : 0] : node.val;
      rows.push([value, ...links.map((target) => this.number(target))]);
    }
    return rows;
  }
}

module.exports = { MAX_NODES, Refusal, Table, link, ownValue, seal, unseal, write };
