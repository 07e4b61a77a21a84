// What the judge has found out about a counterexample. It is in the language that the judge spoke.

/**
 * @typedef {{title: string, width: number, cells: string[], differing: number[]}} ComparedGrid
 * @typedef {{step: number | null, phase: string | null, heading: string, outputs: [string, string][], notes: string[], grids: ComparedGrid[], source: string | null, marked: [first: number, last: number][], diff: string | null}} Findings
 */

/** @type {(grid: ComparedGrid) => HTMLElement} */
function comparedGrid({ title, width, cells, differing }) {
  const differs = new Set(differing);
  const all = cells.map((text, at) => element("td", differs.has(at) ? "differs" : "", text));
  const rows = Array.from({ length: all.length / width }, (_, row) => element("tr", "", ...all.slice(row * width, (row + 1) * width)));
  return element("table", "", element("caption", "", title), ...rows);
}

/** @type {(source: string, marked: Findings["marked"]) => void} */
function showSource(source, marked) {
  const lines = source.trimEnd().split(/\r?\n/).map((text, at) => {
    const isSuspect = marked.some(([first, last]) => first <= at + 1 && at + 1 <= last);
    const line = element("div", isSuspect ? "suspect" : "", text);
    line.dataset.line = String(at + 1);
    return line;
  });
  byId("code").replaceChildren(...lines);
  if (marked.length) byId("code").scrollTop = lines[marked[0][0] - 1].offsetTop;
}

/** It gives the bug away, so it stays shut until it is asked for. @type {(diff: string) => void} */
function showFix(diff) {
  const kindOf = (/** @type {string} */ line) => ({ "+": "added", "-": "removed", "@": "place" })[line[0]] ?? "";
  byId("diff").replaceChildren(...diff.trimEnd().split("\n").slice(2).map((line) => element("div", kindOf(line), line)));
}

/** @type {(findings: Findings) => void} */
function showReport({ heading, outputs, notes, grids, source, marked, diff }) {
  document.body.classList.add("reported");
  const lacks = { report: false, "differs-key": !grids.length, listing: source === null, "suspect-key": !marked.length, fix: diff === null };
  for (const [id, isHidden] of Object.entries(lacks)) byId(id).hidden = isHidden;
  byId("verdict").textContent = heading;
  byId("outputs").replaceChildren(...outputs.map(([title, text]) => element("div", "", element("h3", "", title), element("pre", "", text))));
  byId("notes").replaceChildren(...notes.map((note) => element("p", "", note)));
  byId("compared").replaceChildren(...grids.map(comparedGrid));
  showSource(source ?? "", marked);
  showFix(diff ?? "");
}
