// One grid, of which the part in view is painted.

/** In pixels, for the numbers of the rows and the columns. */
const RULER = 20;

class Panel {
  /** @param {PanelData} data @param {number} first The index of its first cell among all. */
  constructor([title, notes, height, width, rulers], first) {
    this.rulers = rulers;
    this.notes = notes;
    this.height = height;
    this.width = width;
    this.first = first;
    this.side = 0;
    /** @type {Line[]} */
    this.lines = [];
    this.canvas = element("canvas", "");
    this.extent = element("div", "extent", this.canvas);
    this.viewport = element("div", "viewport", this.extent);
    Object.assign(this.viewport, { tabIndex: 0, role: "application", ariaLabel: title });
    const small = notes && ` · ${either("small print", "작은 글씨")}: ${notes}`;
    this.figure = element("figure", "", element("figcaption", "", title, element("span", "", small)), this.viewport);
    /** What is in view. It is kept, since asking the browser in every frame would be slow. */
    this.view = { left: 0, top: 0, width: 0, height: 0 };
  }

  /** @param {number} cell @returns {boolean} */
  has(cell) {
    return cell >= this.first && cell < this.first + this.height * this.width;
  }

  /** From 0. @param {number} cell @returns {[row: number, col: number]} */
  place(cell) {
    return [Math.floor((cell - this.first) / this.width), (cell - this.first) % this.width];
  }

  /** -1 outside the grid. @param {number} row @param {number} col @returns {number} */
  cell(row, col) {
    return Math.min(row, col) < 0 || row >= this.height || col >= this.width ? -1 : this.first + row * this.width + col;
  }

  /** @param {{clientX: number, clientY: number}} point @returns {number} */
  cellAt({ clientX, clientY }) {
    const { left, top } = this.canvas.getBoundingClientRect();
    const [x, y] = [clientX - left - RULER, clientY - top - RULER];
    return Math.min(x, y) < 0 ? -1 : this.cell(Math.floor((y + this.view.top) / this.side), Math.floor((x + this.view.left) / this.side));
  }

  /** @returns {void} */
  measure() {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.viewport;
    const [width, height] = [Math.min(clientWidth, this.length(this.width)), Math.min(clientHeight, this.length(this.height))];
    this.view = { left: scrollLeft, top: scrollTop, width, height };
  }

  /** @param {number} cells @returns {number} */
  length(cells) {
    return Math.ceil(RULER + cells * this.side);
  }

  /** Keeps the middle of the view where it is. @param {number} side @returns {void} */
  resize(side) {
    const [{ left, top, width, height }, scale] = [this.view, side / (this.side || side)];
    this.side = side;
    this.canvas.hidden = true;
    Object.assign(this.extent.style, { width: `${this.length(this.width)}px`, height: `${this.length(this.height)}px` });
    this.viewport.scrollTo((left + width / 2) * scale - width / 2, (top + height / 2) * scale - height / 2);
    this.measure();
    this.canvas.hidden = false;
  }

  /** Scrolls so that the first of `cells` is in view, with as many others as fit. @param {number[]} cells @returns {void} */
  reveal(cells) {
    const places = cells.filter((cell) => this.has(cell)).map((cell) => this.place(cell));
    /** @type {(axis: number, from: number, room: number) => number} */
    const scrolled = (axis, from, room) => {
      const starts = places.map((place) => place[axis] * this.side);
      const fits = Math.max(...starts) - Math.min(...starts) + this.side <= room;
      const [start, end] = fits ? [Math.min(...starts), Math.max(...starts) + this.side] : [starts[0], starts[0] + this.side];
      return start >= from && end <= from + room + 1 ? from : (start + end - room) / 2;
    };
    if (!places.length) return;
    const { left, top, width, height } = this.view;
    const [x, y] = [scrolled(1, left, width - RULER), scrolled(0, top, height - RULER)];
    if (x === left && y === top) return;
    this.viewport.scrollTo(x, y);
    this.measure();
  }

  /** @param {Cells} cells @param {number[]} marked @returns {void} */
  paint(cells, marked) {
    const [{ left, top, width, height }, { side }] = [this.view, this];
    const [pen, colours] = [penFor(this.canvas, width, height), palette()];
    /** @type {(from: number, room: number, count: number) => number[]} */
    const inView = (from, room, count) => {
      const first = Math.max(0, Math.floor(from / side));
      return Array.from({ length: Math.min(count, Math.ceil((from + room - RULER) / side)) - first }, (_, at) => first + at);
    };
    const [rows, cols] = [inView(top, height, this.height), inView(left, width, this.width)];
    /** @type {(row: number, col: number) => [x: number, y: number]} */
    const corner = (row, col) => [Math.round(RULER + col * side - left), Math.round(RULER + row * side - top)];
    /** @type {(row: number, col: number) => [Look, number, number]} */
    const placed = (row, col) => [cells.at(this.cell(row, col)), ...corner(row, col)];
    const paintLines = () => this.lines.forEach(([kind, places]) => paintLine(pen, kind, places.map(([row, col]) => corner(row - 1, col - 1)), side));
    paintCells(pen, rows.flatMap((row) => cols.map((col) => placed(row, col))), Math.ceil(side), paintLines);
    for (const cell of marked) if (this.has(cell)) outline(pen, ...corner(...this.place(cell)), Math.ceil(side), colours.accent);

    pen.fillStyle = colours.card;
    pen.fillRect(0, 0, width, RULER);
    pen.fillRect(0, 0, RULER, height);
    Object.assign(pen, { fillStyle: colours.soft, font: fontOf(READABLE_TEXT) });
    /** @type {(at: number) => boolean} */
    const isNumbered = (at) => (at + 1) % (side >= 16 ? 1 : side >= 4 ? 5 : 20) === 0;
    if (this.rulers === "neither") return;
    if (this.rulers === "both") for (const row of rows.filter(isNumbered)) pen.fillText(String(row + 1), RULER / 2, corner(row, 0)[1] + side / 2);
    for (const col of cols.filter(isNumbered)) pen.fillText(String(col + 1), corner(0, col)[0] + side / 2, RULER / 2);
  }
}
