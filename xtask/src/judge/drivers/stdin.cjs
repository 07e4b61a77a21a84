// Loaded before the learner's file, so that each usual name for the input works on every platform.
const fs = require("fs");
const { readFileSync } = fs;
const input = require("path").resolve("input.txt");

/** @type {(path: unknown, ...rest: unknown[]) => string | Buffer} */
fs.readFileSync = (path, ...rest) =>
  readFileSync(/(^|[\\/])(dev[\\/]stdin|input\.txt)$/.test(String(path)) ? input : path, ...rest);

/** @type {() => string} */
globalThis.gridkitInput = () => readFileSync(input, "utf8");
