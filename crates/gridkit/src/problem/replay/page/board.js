// The panels together: their zoom, and the cell that is pointed at by mouse, finger or keyboard.

const LARGEST_SIDE = 96;
/** The whole board is shown if its cells then have this share of the side that reads best. */
const LEAST_SHARE = 0.72;
/** On a phone, panels that do not fit together stand in a row to swipe, each with this share of the width. */
const [PHONE_WIDTH, SWIPED_SHARE] = [500, 0.7];
/** A small panel has this share of the widest one's width, to leave room for its caption. */
const NARROWEST_SHARE = 0.4;
/** What a panel needs around its cells: its caption and the gaps. */
const PANEL_FRAME = { across: RULER + 13, down: RULER + 27 };
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

class Board {
  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
    this.cells = new Cells(replay);
    /** @type {Panel[]} */
    this.panels = [];
    this.layout = "";
    /** The most cells across of each panel in any frame, so that the columns stay still. @type {number[]} */
    this.widest = [];
    for (const { panels } of replay.frames) panels.forEach(([, , , width], at) => (this.widest[at] = Math.max(width, this.widest[at] ?? 0)));
    /** The side of a cell: as the learner has zoomed, at which all fits, and at which all can be read. */
    this.sides = { chosen: 0, fitting: 0, readable: 0 };
    this.pointed = -1;
    /** @type {number[]} */
    this.marked = [];
    /** @type {(cells: number[], hasMoved: boolean) => void} */
    this.onPoint = () => {};
    /** @type {(step: number) => void} */
    this.onPick = () => {};
    byId("zoom-in").onclick = () => this.zoom(1.3);
    byId("zoom-out").onclick = () => this.zoom(1 / 1.3);
    byId("zoom-fit").onclick = () => this.zoom(0);
    new ResizeObserver(() => this.arrange()).observe(byId("panels"));
  }

  /** @param {number} index @returns {void} */
  show(index) {
    const { panels, lines } = this.replay.frames[index];
    this.cells.seek(index);
    const isNew = this.layout !== panels.join();
    if (isNew) this.rebuild(panels);
    this.panels.forEach((panel, at) => (panel.lines = JSON.parse(this.replay.texts[lines[at]])));
    const all = this.all();
    const readable = all.reduce((most, [, cell]) => Math.max(most, readableSide(cell)), this.sides.readable);
    const hasGrown = readable > this.sides.readable;
    this.sides.readable = readable;
    if (isNew || hasGrown) this.arrange();
    const current = all.filter(([, { style }]) => style === "focus" || style === "alert").map(([at]) => at);
    this.panels.forEach((panel) => panel.reveal(current));
    this.point(this.pointed);
  }

  /** @returns {[at: number, cell: Cell][]} */
  all() {
    const length = this.panels.reduce((sum, panel) => sum + panel.height * panel.width, 0);
    return Array.from({ length }, (_, at) => [at, this.cells.at(at)]);
  }

  /** @param {PanelData[]} panels @returns {void} */
  rebuild(panels) {
    const focused = this.panels.findIndex((panel) => panel.viewport === document.activeElement);
    let first = 0;
    this.layout = panels.join();
    this.panels = panels.map((data) => new Panel(data, (first += data[2] * data[3]) - data[2] * data[3]));
    this.panels.forEach((panel) => this.listen(panel));
    byId("panels").replaceChildren(...this.panels.map((panel) => panel.figure));
    if (focused >= 0) (this.panels[focused] ?? this.panels[0]).viewport.focus();
  }

  /** Puts the panels in as many columns as makes their cells largest. @returns {void} */
  arrange() {
    const [box, count] = [byId("panels"), this.panels.length];
    if (count === 0) return;
    const tallest = Math.max(...this.panels.map((panel) => panel.height));
    /** @type {(rows: number) => number} */
    const down = (rows) => (box.clientHeight / rows - PANEL_FRAME.down) / tallest;
    /** @type {(widths: number[], room?: number) => number} */
    const across = (widths, room = box.clientWidth) => (room - widths.length * PANEL_FRAME.across) / widths.reduce((sum, it) => sum + it);
    /** @type {(widths: number[]) => number} */
    const fitting = (widths) => Math.min(across(widths), down(Math.ceil(count / widths.length)));
    const widths = this.panels.map((_, at) => this.columnWidths(at + 1)).reduce((best, it) => (fitting(it) > fitting(best) ? it : best));
    const swiped = Math.min(across(this.columnWidths(1), SWIPED_SHARE * box.clientWidth), down(1));
    const least = LEAST_SHARE * this.sides.readable;
    const isSwiped = box.clientWidth < PHONE_WIDTH && fitting(widths) < least && swiped >= least;
    const columns = widths.map((width) => `minmax(0, ${width * across(widths) + RULER}fr)`).join(" ");
    box.style.gridTemplateColumns = isSwiped ? `repeat(${count}, ${100 * SWIPED_SHARE}%)` : columns;
    box.classList.toggle("swiped", isSwiped);
    this.sides.fitting = clamp(isSwiped ? swiped : fitting(widths), 1, LARGEST_SIDE);
    this.resize();
  }

  /** In cells. @param {number} columns @returns {number[]} */
  columnWidths(columns) {
    const widest = this.widest.slice(0, this.panels.length);
    const least = NARROWEST_SHARE * Math.max(...widest);
    return Array.from({ length: columns }, (_, column) => Math.max(least, ...widest.filter((_, at) => at % columns === column)));
  }

  /** @returns {void} */
  resize() {
    const { chosen, fitting, readable } = this.sides;
    const side = Math.max(fitting, chosen || (fitting >= LEAST_SHARE * readable ? 0 : Math.ceil(readable)));
    this.panels.forEach((panel) => panel.resize(side >= 8 ? Math.floor(side) : side));
    this.paint();
  }

  /** 0 shows the whole board. @param {number} factor @returns {void} */
  zoom(factor) {
    const { chosen, fitting } = this.sides;
    this.sides.chosen = clamp((chosen || this.panels[0].side) * factor, fitting, 2 * LARGEST_SIDE);
    this.resize();
  }

  /** @returns {void} */
  paint() {
    this.panels.forEach((panel) => panel.paint(this.cells, this.marked));
  }

  /** With the cells that lead to the same step. @param {number[]} cells @returns {void} */
  mark(cells) {
    const steps = new Set(cells.map((at) => this.cells.at(at).leadsTo).filter((step) => step >= 0));
    const linked = steps.size ? this.all().filter(([, cell]) => steps.has(cell.leadsTo)) : [];
    this.marked = [...cells, ...linked.map(([at]) => at)];
    this.paint();
  }

  /** -1 is none. @param {number} at @returns {void} */
  point(at) {
    const panel = this.panels.find((it) => it.has(at));
    const hasMoved = at !== this.pointed;
    this.pointed = panel ? at : -1;
    byId("tip").textContent = panel ? this.describe(panel, at) : either("Point at a cell for details.", "칸에 마우스를 올리면 설명이 나옵니다.");
    this.mark(panel ? [at] : []);
    this.onPoint(this.marked, hasMoved);
  }

  /** @param {Panel} panel @param {number} at @returns {string} */
  describe(panel, at) {
    const [{ style, note, detail }, [row, col]] = [this.cells.at(at), panel.place(at)];
    const meaning = detail || this.replay.legend.find((key) => key.style === style)?.meaning || "";
    const place = panel.rulers === "both" ? `(${row + 1},${col + 1}) ` : "";
    return `${place}${meaning}${note && ` · ${panel.notes}: ${note}`}`;
  }

  /** @param {number} at @returns {void} */
  pick(at) {
    this.point(at);
    if (at >= 0 && this.cells.at(at).leadsTo >= 0) this.onPick(this.cells.at(at).leadsTo);
  }

  /** @param {Panel} panel @returns {void} */
  listen(panel) {
    const { viewport } = panel;
    viewport.onscroll = () => {
      panel.measure();
      panel.paint(this.cells, this.marked);
    };
    viewport.onpointermove = (event) => {
      if (event.pointerType === "touch") return;
      if (event.buttons === 1 && event.target === panel.canvas) viewport.scrollBy(-event.movementX, -event.movementY);
      else if (panel.cellAt(event) !== this.pointed) this.point(panel.cellAt(event));
    };
    viewport.onpointerleave = (event) => event.pointerType === "touch" || this.point(-1);
    let pressed = { clientX: 0, clientY: 0 };
    viewport.onpointerdown = (event) => (pressed = event);
    viewport.onclick = (event) => {
      const isDrag = Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) > 8;
      if (!isDrag) this.pick(panel.cellAt(event));
    };
    // Only the keyboard gives it the focus, so that arrows still step after a click.
    panel.canvas.onmousedown = (event) => event.preventDefault();
    viewport.onfocus = () => panel.has(this.pointed) || this.moveTo(panel, panel.first);
    viewport.onkeydown = (event) => this.press(panel, event);
    this.listenForZoom(viewport);
  }

  /** @param {HTMLElement} viewport @returns {void} */
  listenForZoom(viewport) {
    let spread = 0;
    /** @type {(event: TouchEvent) => void} */
    const pinch = (event) => {
      const [a, b] = event.touches;
      const now = b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0;
      if (now && event.cancelable) event.preventDefault();
      if (now && spread && event.type === "touchmove") this.zoom(now / spread);
      spread = now;
    };
    viewport.addEventListener("touchstart", pinch, { passive: false });
    viewport.addEventListener("touchmove", pinch, { passive: false });
    viewport.addEventListener("wheel", (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.zoom(Math.exp(-clamp(event.deltaY, -25, 25) / 100));
    }, { passive: false });
  }

  /** @param {Panel} panel @param {number} at @returns {void} */
  moveTo(panel, at) {
    panel.reveal([at]);
    this.point(at);
  }

  /** @param {Panel} panel @param {KeyboardEvent} event @returns {void} */
  press(panel, event) {
    const arrow = ARROWS[event.key];
    const [row, col] = panel.has(this.pointed) ? panel.place(this.pointed) : [0, 0];
    if (event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
    if (arrow) this.moveTo(panel, panel.cell(clamp(row + arrow[0], 0, panel.height - 1), clamp(col + arrow[1], 0, panel.width - 1)));
    else if (event.key === "Enter") this.pick(this.pointed);
    else if (event.key === "Escape") panel.viewport.blur();
    else return;
    event.preventDefault();
  }
}
