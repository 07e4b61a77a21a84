// @ts-check
"use strict";

/**
 * The data that html.rs writes.
 * @typedef {[title: string, notes: string, height: number, width: number]} Panel
 * @typedef {{step: number, title: string, captions: number[], panels: Panel[], changes: number[][]}} Frame
 * @typedef {{style: string, sample: string, meaning: string}} Key
 * @typedef {{heading: string[], legend: Key[], start: number, last: number, frames: Frame[], texts: string[]}} Replay
 * @typedef {{style: string, facing: number, group: number, text: string, note: string, detail: string}} Cell
 */

/** The legend takes the colour of group 1, which the data stores as 2. */
const SAMPLE_GROUP = 2;

/** @param {string} id @returns {HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} tag @param {string} className @param {(Node | string)[]} children @returns {HTMLElement} */
function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

/** @returns {Promise<Replay>} */
async function unpack() {
  const bytes = Uint8Array.from(atob(byId("data").textContent ?? ""), (c) => c.charCodeAt(0));
  const inflater = new DecompressionStream("deflate");
  const writer = inflater.writable.getWriter();
  writer.write(bytes);
  writer.close();
  const reader = inflater.readable.pipeThrough(new TextDecoderStream()).getReader();
  let json = "";
  for (let part; !(part = await reader.read()).done; ) json += part.value;
  return JSON.parse(json);
}

/** The cells of one frame. Frames hold only changes, so going back starts again from the first. */
class Cells {
  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
    this.applied = -1;
    /** @type {number[][]} */
    this.layers = replay.frames[0].changes.map(() => []);
  }

  /** @param {number} index @returns {void} */
  seek(index) {
    if (index < this.applied) this.applied = -1;
    while (this.applied < index) {
      this.replay.frames[++this.applied].changes.forEach((changes, layer) => {
        const values = this.layers[layer];
        for (let i = 0, cell = 0; i < changes.length; i += 2) values[(cell += changes[i])] = changes[i + 1];
      });
    }
  }

  /** @param {number} index @returns {Cell} */
  at(index) {
    const [style, facing, group, text, note, detail] = this.layers.map((layer) => layer[index]);
    const { texts } = this.replay;
    return { style: texts[style], facing, group, text: texts[text], note: texts[note], detail: texts[detail] };
  }
}

/** One cell on the page. It touches only what changes, which keeps scrubbing smooth. */
class CellView {
  constructor() {
    [this.text, this.note] = [new Text(), new Text()];
    this.node = element("div", "cell", element("b", "", this.text), element("small", "", this.note));
    this.look = "";
  }

  /** @param {Cell} cell @returns {HTMLElement} */
  show({ style, facing, group, text, note }) {
    const { node } = this;
    if (this.text.data !== text) this.text.data = text;
    if (this.note.data !== note) this.note.data = note;
    const look = `${style} ${facing} ${group} ${text.length}`;
    if (this.look === look) return node;
    this.look = look;
    // Steps of the golden angle keep the hues of near numbers far apart.
    const colour = group ? `--hue:${(group * 137.5 - 25) % 360};--chroma:0.11;` : "";
    node.className = `cell ${style}`;
    node.style.cssText = `${colour}--letters:${text.length || 1}`;
    if (facing) node.dataset.facing = String(facing);
    else delete node.dataset.facing;
    return node;
  }
}

/** The grids on the page, and the details of the cell under the pointer. */
class Board {
  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
    this.cells = new Cells(replay);
    this.layout = "";
    /** @type {{view: CellView, place: string, notes: string}[]} */
    this.spots = [];
    this.pointed = -1;
    byId("panels").addEventListener("pointerover", ({ target }) => {
      const node = /** @type {HTMLElement} */ (target).closest(".cell");
      this.point(this.spots.findIndex((spot) => spot.view.node === node));
    });
    byId("panels").addEventListener("mouseleave", () => this.point(-1));
    addEventListener("scroll", () => this.point(-1));
  }

  /** @param {number} index @returns {void} */
  show(index) {
    const { panels } = this.replay.frames[index];
    if (this.layout !== panels.join()) {
      this.layout = panels.join();
      this.spots = [];
      byId("panels").replaceChildren(...panels.map((panel) => this.figure(panel)));
    }
    this.cells.seek(index);
    this.spots.forEach(({ view }, cell) => view.show(this.cells.at(cell)));
    this.point(this.pointed);
  }

  /** @param {Panel} panel @returns {HTMLElement} */
  figure([title, notes, height, width]) {
    const every = width > 60 ? 20 : width > 24 ? 5 : 1;
    /** @param {number} n @returns {HTMLElement} */
    const ruler = (n) => element("span", "ruler", n > 0 && n % every === 0 ? String(n) : "");
    const grid = element("div", "grid");
    for (let row = 0; row <= height; row++) {
      const line = grid.appendChild(element("div", "row", ruler(row)));
      for (let col = 1; col <= width; col++) line.append(row ? this.addSpot(`(${row},${col})`, notes) : ruler(col));
    }
    const figure = element("figure", "", element("figcaption", "", title), grid);
    if (notes) figure.append(element("p", "notes", `Small numbers: ${notes}`));
    figure.style.cssText = `--rows:${height};--cols:${width}`;
    return figure;
  }

  /** @param {string} place @param {string} notes @returns {HTMLElement} */
  addSpot(place, notes) {
    const view = new CellView();
    this.spots.push({ view, place, notes });
    return view.node;
  }

  /** @param {number} index @returns {void} */
  point(index) {
    this.pointed = index;
    const tip = byId("tip");
    const spot = this.spots[index];
    tip.hidden = !spot;
    if (!spot) return;
    const { style, note, detail } = this.cells.at(index);
    const meaning = detail || this.replay.legend.find((key) => key.style === style)?.meaning || "";
    tip.textContent = `${spot.place} ${meaning}${note && `\n${spot.notes}: ${note}`}`;
    const { left, top, bottom } = spot.view.node.getBoundingClientRect();
    const below = bottom + tip.offsetHeight + 12 < innerHeight;
    tip.style.left = `${Math.max(4, Math.min(left, innerWidth - tip.offsetWidth - 20))}px`;
    tip.style.top = `${below ? bottom + 6 : top - tip.offsetHeight - 6}px`;
  }
}

/** Which step is shown, and every way to change that. */
class Player {
  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
    this.board = new Board(replay);
    this.slider = /** @type {HTMLInputElement} */ (byId("slider"));
    this.speed = /** @type {HTMLSelectElement} */ (byId("speed"));
    this.end = replay.frames.length - 1;
    this.events = replay.frames.flatMap((frame, index) => (frame.captions.some((c) => c % 2) ? [index] : []));
    this.index = 0;
    this.timer = 0;
    this.slider.max = String(this.end);
    for (const index of this.events) {
      byId("events").appendChild(element("i", "")).style.left = `${(100 * index) / (this.end || 1)}%`;
    }
    this.listen();
    this.followFragment();
  }

  /** Where each button leads from here, if anywhere. @returns {Record<string, number | undefined>} */
  targets() {
    return {
      "previous-event": this.events.findLast((index) => index < this.index),
      previous: this.index > 0 ? this.index - 1 : undefined,
      next: this.index < this.end ? this.index + 1 : undefined,
      "next-event": this.events.find((index) => index > this.index),
    };
  }

  /** @returns {void} */
  listen() {
    for (const id in this.targets()) byId(id).onclick = () => this.go(this.targets()[id]);
    byId("play").onclick = () => this.toggle();
    this.slider.oninput = () => this.go(this.slider.valueAsNumber);
    // Some browsers limit how often the address may change, so a drag writes it only at its end.
    this.slider.onchange = () => this.writeFragment();
    addEventListener("hashchange", () => this.followFragment());
    addEventListener("keydown", (event) => this.press(event));
  }

  /** @param {KeyboardEvent} event @returns {void} */
  press(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const far = event.shiftKey ? "-event" : "";
    const ownsSpace = event.target instanceof HTMLButtonElement || event.target === this.speed;
    if (event.key === "ArrowLeft") this.go(this.targets()[`previous${far}`]);
    else if (event.key === "ArrowRight") this.go(this.targets()[`next${far}`]);
    else if (event.key === "Home") this.go(0);
    else if (event.key === "End") this.go(this.end);
    else if (event.key === " " && !ownsSpace) this.toggle();
    else return;
    event.preventDefault();
  }

  /** @returns {void} */
  followFragment() {
    const step = Number(/\d+/.exec(location.hash)?.[0] ?? this.replay.start);
    this.go(Math.max(0, Math.min(step - this.replay.frames[0].step, this.end)));
  }

  /** @returns {void} */
  writeFragment() {
    history.replaceState(null, "", `#step=${this.replay.frames[this.index].step}`);
  }

  /** Stops playing, and shows the frame at `index`. @param {number | undefined} index @returns {void} */
  go(index) {
    if (index === undefined) return;
    clearTimeout(this.timer);
    this.timer = 0;
    byId("play").textContent = "Play";
    this.show(index);
    if (!this.slider.matches(":active")) this.writeFragment();
  }

  /** @returns {void} */
  toggle() {
    if (this.timer || this.end === 0) return this.go(this.index);
    byId("play").textContent = "Pause";
    /** @param {number} index @returns {void} */
    const play = (index) => {
      if (index === this.end) return this.go(index);
      this.timer = setTimeout(play, 1000 / Number(this.speed.value), index + 1);
      this.show(index);
    };
    play(this.index === this.end ? 0 : this.index + 1);
  }

  /** @param {number} index @returns {void} */
  show(index) {
    const { frames, texts, last } = this.replay;
    const { step, title, captions } = frames[index];
    this.index = this.slider.valueAsNumber = index;
    byId("position").textContent = `step ${step} of ${last}`;
    byId("title").textContent = title;
    byId("captions").replaceChildren(...captions.map((c) => element("li", c % 2 ? "event" : "", texts[c >> 1])));
    for (const [id, target] of Object.entries(this.targets())) byId(id).ariaDisabled = String(target === undefined);
    this.board.show(index);
  }
}

byId("theme").onclick = () => {
  const { style } = document.documentElement;
  const dark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = dark ? "light" : "dark";
};

unpack().then((replay) => {
  const [problem, source, answer] = replay.heading;
  document.title = `${problem}: ${source}`;
  for (const [id, text] of Object.entries({ problem, source, answer })) byId(id).textContent = text;
  for (const { style, sample, meaning } of replay.legend) {
    // In a sample, as in the text format, ^ stands for the arrow.
    const [text, facing] = [sample.replace("^", ""), Number(sample.includes("^"))];
    const group = /[1-9]/.test(text) ? SAMPLE_GROUP : 0;
    const swatch = new CellView().show({ style, facing, group, text, note: "", detail: "" });
    byId("legend").append(element("li", "", swatch, meaning));
  }
  new Player(replay);
});
