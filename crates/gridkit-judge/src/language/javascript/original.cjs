// Loaded before the learner's file, so that it meets the original judge's conditions on any platform.
"use strict";
const fs = require("fs");
const path = require("path");

// The file is a copy, so what it looks for beside itself is in the folder where it runs.
const { readFileSync } = fs;
Object.assign(fs, {
  /** @type {(file: fs.PathOrFileDescriptor, options?: BufferEncoding) => string | Buffer} */
  readFileSync(file, options) {
    const known = /(?:^|[\\/])(dev[\\/]stdin|input\.txt)$/.exec(String(file));
    return readFileSync(known ? path.resolve(known[1]) : file, options);
  },
});
require("module").syncBuiltinESMExports();

// Many files choose between /dev/stdin and a local file by the platform. Node's own modules ask for
// it as they load, so those that a solution needs come first.
if (process.platform !== "linux") {
  void [require("readline"), require("os"), process.stdout, process.stderr];
  Object.defineProperty(process, "platform", { value: "linux" });
}
