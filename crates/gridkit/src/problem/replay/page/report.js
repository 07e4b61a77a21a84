// What the judge has found out about a counterexample.

/** It gives the bug away, so it stays shut until it is asked for. @type {(diff: string | null) => void} */
function showFix(diff) {
  byId("fix").hidden = diff === null;
  const lines = (diff ?? "").trimEnd().split("\n").slice(2);
  const kindOf = (/** @type {string} */ line) => ({ "+": "added", "-": "removed", "@": "place" })[line[0]] ?? "";
  byId("diff").replaceChildren(...lines.map((line) => element("div", kindOf(line), line)));
}
