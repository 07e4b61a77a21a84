// Calls the learner's function with the grids of the input, one JSON array a line, and writes what it
// returns to a file.
//
// The file runs from the top. If it comes to call the function itself, our call is made instead, and
// nothing more runs.
"use strict";
const fs = require("fs");
const { inspect } = require("util");

/** @typedef {(...given: unknown[]) => unknown} Solution */

const returnFile = require("path").resolve("dev/return");
/** @type {number[][][]} */
const grids = fs.readFileSync("dev/stdin", "utf8").trim().split("\n").map((line) => JSON.parse(line));
let isCalled = false;

/** @type {(value: unknown) => string} */
function described(value) {
  if (typeof value === "number") return `${Number.isInteger(value) ? "integer" : "float"}\n${value}`;
  const type = Array.isArray(value) ? "array" : value === null ? "null" : typeof value;
  return `${type}\n${inspect(value)}`;
}

/**
 * Leaves at once, since the learner's own call may stand inside a `try`.
 * @type {(solution: Solution | null) => never}
 */
function call(solution) {
  isCalled = true;
  try {
    fs.writeFileSync(returnFile, solution ? described(solution(...grids)) : "missing");
  } catch (error) {
    // The function was given a `$` after its name, to make room for the stand-in.
    fs.writeSync(2, `${inspect(error).replaceAll("$ (", " (")}\n`);
    process.exit(1);
  }
  process.exit(solution ? 0 : 1);
}

/** @type {(solution: () => Solution) => Solution} */
const standInFor = (solution) => (...given) => (isCalled ? solution()(...given) : call(solution()));

Object.assign(globalThis, { gridkitDriver: { call, standInFor } });
