// Finds a solution's functions, and prepares the calls that a request asks for.
"use strict";

const codec = require("./codec.js");
const { load, settings } = require("./loader.js");

// The stages of a round trip.
const [WHOLE, ENCODE, DECODE] = [0, 1, 2];

/**
 * @typedef {{name: string, returns: string, params: string[]}} Declaration
 * @typedef {object} Description What `description.rs` writes.
 * @property {string} owner
 * @property {string} calls
 * @property {string} reading
 * @property {number} subject
 * @property {string} api
 * @property {string} node_kind
 * @property {string} object
 * @property {[string, string[]][]} tables
 * @property {string[]} extras
 * @property {Declaration[]} functions
 * @typedef {{run: () => any, write: (result: any) => string}} Job A call whose arguments are built.
 */

/** @param {string} name */
const fold = (name) => name.replaceAll("_", "").toLowerCase();

/** @param {string} name */
const camelCase = (name) => name.replace(/_(\w)/g, (_, letter) => letter.toUpperCase());

/** @param {string} what */
const undeclared = (what) => new codec.Refusal("signature", `${settings.name} does not declare \`${what}\``);

/** The property of `object` that stands for `name`. @param {any} object @param {string} name */
function methodName(object, name) {
  if (typeof object[name] === "function") return name;
  const own = [object, Object.getPrototypeOf(object)].flatMap(Object.getOwnPropertyNames);
  const found = own.find((key) => fold(key) === fold(name));
  if (found === undefined) throw undeclared(name);
  return found;
}

class Solution {
  constructor() {
    const { owner, calls, reading, subject, api, node_kind, tables, extras, functions } = settings.description;
    this.owner = owner;
    this.calls = calls;
    this.reading = reading;
    this.subject = subject;
    this.nodeKind = node_kind;
    this.tables = tables;
    this.functions = functions;
    /** The types of a single call's values: its arguments, and then those that are not passed. */
    this.kinds = [...functions[0].params, ...extras];
    /** The nodes of the request that is being prepared, by their class. @type {Record<string, any[]>} */
    this.nodes = {};
    this.api = api;
    this.hidden = 0;
    this.guess = (/** @type {number} */ num) => Math.sign(this.hidden - num);
    this.isBadVersion = (/** @type {number} */ version) => version >= this.hidden;
    if (api) Object.assign(globalThis, { [api]: api === "guess" ? this.guess : this.isBadVersion });

    this.lookUp = load();
    this.classes = Object.fromEntries(["ListNode", "TreeNode", "Node"].map((name) => [name, this.lookUp(name)]));
    this.classes.Node = this.lookUp("_Node") ?? this.classes.Node;
    this.binders = (calls === "sequence" ? [] : this.functions).map((each) => this.binder(each));
    /** What a debugger stops in, and for a sequence the class. */
    this.entry = calls === "sequence" ? this.lookUp(owner) : this.binders[0]().code;
    if (typeof this.entry !== "function") throw undeclared(owner);
  }

  /**
   * Gives the function, with an object of its own if it is a method.
   * @param {Declaration} declaration @returns {() => {code: Function, target?: object}}
   */
  binder({ name }) {
    const maker = this.api === "isBadVersion" ? this.lookUp("solution") : undefined;
    const code = maker ? maker(this.isBadVersion) : (this.lookUp(name) ?? this.lookUp(camelCase(name)));
    if (typeof code === "function") return () => ({ code });
    const Owner = this.lookUp(this.owner) ?? this.lookUp("Solution");
    if (typeof Owner !== "function") throw undeclared(name);
    const key = methodName(new Owner(), name);
    return () => {
      const target = new Owner();
      return { code: target[key], target };
    };
  }

  /** @param {any} value @param {string} kind @returns {any} */
  decode(value, kind) {
    const { object } = settings.description;
    if (object && kind.includes(object)) return require("./objects.js").wrap(value, kind);
    if (!kind.includes("Node")) return value;
    if (kind.startsWith("Vec<")) return value.map((/** @type {any} */ item) => this.decode(item, kind.slice(4, -1)));
    return this.nodes[kind][value] ?? null;
  }

  answersWithNodes() {
    return this.reading === "nodes";
  }

  /** @param {number} stage @param {any[]} sent @returns {Job} */
  prepare(stage, sent) {
    this.tables.forEach(([name, links], at) => {
      this.nodes[name] = codec.link(sent[at], (val) => new this.classes[name](val), links);
    });
    const rest = sent.slice(this.tables.length);
    if (this.reading === "iterated") return this.prepareIteration(rest);
    if (this.calls === "sequence") return this.prepareSequence(rest[0], rest[1]);
    if (this.calls === "round_trip") return this.prepareRoundTrip(stage, rest[0]);
    const values = rest.map((value, at) => this.decode(value, this.kinds[at]));
    if (this.api) this.hidden = values.at(-1);
    const given = values.slice(0, this.functions[0].params.length);
    const { code, target } = this.binders[0]();
    const run = () => code.apply(target, given);
    if (this.reading === "own_node") {
      const nodes = this.nodes.TreeNode ?? [];
      const before = nodes.map((node) => node.val);
      return { run, write: (result) => String(codec.ownValue(result, nodes, before)) };
    }
    if (!this.answersWithNodes()) return { run, write: (result) => this.write(result, values) };
    const { returns } = this.functions[0];
    const table = new codec.Table(returns === "Node" ? this.nodeKind : returns);
    table.number(values[this.subject]);
    const original = table.rows();
    return { run, write: (result) => JSON.stringify([original, table.number(result), table.rows()]) };
  }

  /** @param {any} result @param {any[]} values */
  write(result, values) {
    if (this.reading === "returned") return codec.write(result, this.functions[0].returns);
    const [changed, kind] = [values[this.subject], this.kinds[this.subject]];
    if (this.reading === "in_place") return codec.write(changed, kind);
    if (!Number.isInteger(result) || result < 0 || result > changed.length) {
      throw new codec.Refusal("error", `it returned k = ${result}, but the array has ${changed.length} elements`);
    }
    return codec.write(changed.slice(0, result), kind);
  }

  /** @param {number} stage @param {any} field @returns {Job} */
  prepareRoundTrip(stage, field) {
    const halves = this.binders.map((bind) => bind());
    if (this.reading === "one_object") halves[1].target = halves[0].target;
    const [encode, decode] = halves.map(({ code, target }) => code.bind(target));
    const kind = this.functions[1].returns;
    const given = stage === DECODE ? codec.unseal(field) : this.decode(field, kind);
    if (stage === ENCODE) return { run: () => encode(given), write: codec.seal };
    return { run: () => decode(stage === WHOLE ? encode(given) : given), write: (result) => codec.write(result, kind) };
  }

  /** @param {any[]} fields @returns {Job} */
  prepareIteration(fields) {
    const [constructor, step, test] = this.functions;
    const given = fields.map((value, at) => this.decode(value, constructor.params[at]));
    const run = () => {
      const target = new this.entry(...given);
      const [take, hasMore] = [step, test].map(({ name }) => methodName(target, name));
      const items = [];
      while (target[hasMore]() && items.length < codec.MAX_NODES) items.push(codec.write(target[take](), step.returns));
      return items;
    };
    return { run, write: (items) => `[${items.join(",")}]` };
  }

  /** @param {string[]} names @param {any[][]} lists @returns {Job} */
  prepareSequence(names, lists) {
    const [constructor, ...methods] = this.functions;
    const calls = names.map((name, index) => {
      const method = (index > 0 && methods.find((each) => each.name === name)) || constructor;
      return { method, given: lists[index].map((value, at) => this.decode(value, method.params[at])) };
    });
    const run = () => {
      const target = new this.entry(...calls[0].given);
      // Each result is written at once, as a later call may change an array that this one returned.
      const answer = (/** @type {typeof calls[0]} */ { method, given }) =>
        codec.write(target[methodName(target, method.name)](...given), method.returns);
      return ["null", ...calls.slice(1).map(answer)];
    };
    return { run, write: (answers) => `[${answers.join(",")}]` };
  }
}

module.exports = { Solution };
