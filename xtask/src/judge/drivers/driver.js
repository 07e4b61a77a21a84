var gridkitFunction; try { gridkitFunction = FUNCTION_NAME; FUNCTION_NAME = () => 0; } catch {} SOURCE
// The first line keeps the learner's line numbers. It hides their function while their file loads,
// since a left-over call could spoil its globals. What follows calls it with the grids.
;{
  if (typeof gridkitFunction === "function") FUNCTION_NAME = gridkitFunction;
  if (typeof FUNCTION_NAME !== "function") {
    throw "The file has no function `FUNCTION_NAME`. To judge a whole program, use `-- COMMAND`.";
  }
  /** @type {number[][][]} */
  const gridkit_grids = gridkitInput().trim().split("\n").map((line) => JSON.parse(line));
  globalThis.process.stdout.write(`ANSWER_MARK ${FUNCTION_NAME(ARGUMENTS)}\n`);
}
