// The classes other than nodes that LeetCode gives a solution, and how each wraps a plain value.
"use strict";

class NestedInteger {
  /** @param {number} [value] */
  constructor(value) {
    this.value = value ?? null;
    /** @type {NestedInteger[]} */
    this.items = [];
  }
  isInteger() {
    return this.value !== null;
  }
  getInteger() {
    return this.value;
  }
  getList() {
    return this.items;
  }
  /** @param {number} value */
  setInteger(value) {
    this.value = value;
    this.items = [];
  }
  /** @param {NestedInteger} item */
  add(item) {
    this.value = null;
    this.items.push(item);
  }
}

class MountainArray {
  #values;
  #calls = 0;
  /** @param {number[]} values */
  constructor(values) {
    this.#values = values;
  }
  /** @param {number} index */
  get(index) {
    if (++this.#calls > 100) throw new Error("get was called more than 100 times");
    if (this.#values[index] === undefined) throw new RangeError(`get(${index}) is outside the array`);
    return this.#values[index];
  }
  length() {
    return this.#values.length;
  }
}

class Interval {
  constructor(start = 0, end = 0) {
    this.start = start;
    this.end = end;
  }
}

/** A plain value as objects, within the lists that `kind` names. @param {any} value @param {string} kind @returns {any} */
function wrap(value, kind) {
  if (kind.startsWith("Vec<")) return value.map((/** @type {any} */ item) => wrap(item, kind.slice(4, -1)));
  if (kind === "Interval") return new Interval(...value);
  if (kind === "MountainArray") return new MountainArray(value);
  if (!Array.isArray(value)) return new NestedInteger(value);
  const nested = new NestedInteger();
  for (const item of value) nested.add(wrap(item, kind));
  return nested;
}

/** @type {Record<string, Function>} */
const classes = { NestedInteger, MountainArray, Interval };

module.exports = { classes, wrap };
