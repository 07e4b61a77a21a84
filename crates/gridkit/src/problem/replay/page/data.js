// The data that packing.rs writes. A page joins its scripts into one, in the order that html.rs or statement.rs lists them.

/**
 * @typedef {[title: string, notes: string, height: number, width: number, rulers: "both" | "columns" | "neither"]} PanelData
 * @typedef {{step: number, title: string, phase: [name: number, title: number] | null, captions: number[], panels: PanelData[], lines: number[], changes: number[][]}} Frame
 * @typedef {[kind: "path" | "track" | "border", cells: [row: number, col: number][]]} Line Its cells count from 1.
 * @typedef {{style: string, sample: string, meaning: string, label: string | null, group: number | null}} Key
 * @typedef {{heading: string[], legend: Key[], soleGroups: Record<number, number | null>, start: number, last: number, range: number[], frames: Frame[], texts: string[], findings: Findings | null}} Replay
 * @typedef {{style: string, facing: number, group: number, text: string, note: string}} Look
 * @typedef {Look & {detail: string, leadsTo: number}} Cell
 */

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} className @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

/** @type {(language: string) => Promise<Replay>} */
async function unpack(language) {
  const bytes = Uint8Array.from(atob(byId(`data-${language}`).textContent ?? ""), (c) => c.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/** The cells of one frame, over all its panels. */
class Cells {
  /** Frames hold only changes, so going back starts again from a copy, which is kept this often. */
  static KEPT_EVERY = 32;

  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
    this.applied = -1;
    /** @type {number[][]} */
    this.layers = replay.frames[0].changes.map(() => []);
    /** @type {number[][][]} */
    this.copies = [];
  }

  /** @param {number} index @returns {void} */
  seek(index) {
    const copy = Math.min(Math.floor(index / Cells.KEPT_EVERY), this.copies.length - 1);
    if (index < this.applied || copy * Cells.KEPT_EVERY > this.applied) {
      this.layers = this.copies[copy].map((layer) => [...layer]);
      this.applied = copy * Cells.KEPT_EVERY;
    }
    while (this.applied < index) {
      this.replay.frames[++this.applied].changes.forEach((changes, layer) => {
        const values = this.layers[layer];
        for (let i = 0, cell = 0; i < changes.length; i += 2) values[(cell += changes[i])] = changes[i + 1];
      });
      if (this.applied === this.copies.length * Cells.KEPT_EVERY) this.copies.push(this.layers.map((it) => [...it]));
    }
  }

  /** @param {number} at @returns {Cell} */
  at(at) {
    const [style, facing, group, text, note, detail, leadsTo] = this.layers;
    const { texts } = this.replay;
    const look = { style: texts[style[at]], facing: facing[at], group: group[at], text: texts[text[at]], note: texts[note[at]] };
    return Object.assign(look, { detail: texts[detail[at]], leadsTo: leadsTo[at] - 1 });
  }
}
