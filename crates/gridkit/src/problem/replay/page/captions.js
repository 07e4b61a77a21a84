// The sentences of a step, each linked with the cells whose positions it names.

class Captions {
  /** A step may have hundreds. The others follow once the steps stop changing. */
  static AT_ONCE = 12;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    /** @type {{text: string, isEvent: boolean, isClosing: boolean, order: number}[]} */
    this.all = [];
    this.timer = 0;
    this.isScrolled = false;
    const list = byId("captions");
    list.onpointerover = ({ target }) => this.point([...list.children].indexOf(/** @type {Element} */ (target)));
    list.onpointerleave = (event) => event.pointerType === "touch" || this.point(-1);
    byId("story").onscroll = () => (this.isScrolled = true);
    board.onPoint = (cells, hasMoved) => {
      this.markAbout(cells);
      // A new step starts at its events, wherever the pointer rests.
      if (hasMoved) list.querySelector(".marked")?.scrollIntoView({ block: "nearest" });
    };
  }

  /** @param {Frame} frame @returns {void} */
  show({ title, phase, captions }) {
    const all = captions.map((code, at) => ({ text: this.board.replay.texts[code >> 2], isEvent: (code & 1) > 0, isClosing: (code & 2) > 0, order: at + 1 }));
    this.all = all.toSorted((a, b) => Number(b.isClosing) - Number(a.isClosing) || (a.isClosing ? 0 : Number(b.isEvent) - Number(a.isEvent)));
    if (this.isScrolled) byId("story").scrollTop = 0;
    this.isScrolled = false;
    byId("title").textContent = title;
    byId("phase").textContent = phase?.map((text) => this.board.replay.texts[text]).join(": ") ?? "";
    byId("captions").replaceChildren();
    this.fill(Captions.AT_ONCE);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.fill(Infinity), 100);
  }

  /** @param {number} count @returns {void} */
  fill(count) {
    const missing = this.all.slice(byId("captions").children.length, count);
    // Events come first, so without numbers the rules would seem to apply in another order.
    const isReordered = this.all.filter(({ isClosing }) => !isClosing).some(({ order }, at) => order !== at + 1);
    for (const { text, isEvent, isClosing, order } of missing) {
      const item = byId("captions").appendChild(element("li", isEvent ? "event" : "", text));
      if (isReordered && !isClosing) item.dataset.order = String(order);
    }
  }

  /** Positions are those of the first panel. @param {string} text @returns {number[]} */
  cellsOf(text) {
    const places = [...text.matchAll(/\((\d+),(\d+)\)/g)];
    return places.map(([, row, col]) => this.board.panels[0].cell(Number(row) - 1, Number(col) - 1)).filter((at) => at >= 0);
  }

  /** @param {number} index @returns {void} */
  point(index) {
    const cells = this.cellsOf(this.all[index]?.text ?? "");
    this.board.panels[0].reveal(cells);
    this.board.mark(cells);
    [...byId("captions").children].forEach((item, at) => item.classList.toggle("marked", at === index && cells.length > 0));
  }

  /** @param {number[]} cells @returns {void} */
  markAbout(cells) {
    const about = this.all.map(({ text }) => cells.length > 0 && this.cellsOf(text).some((at) => cells.includes(at)));
    this.fill(about.lastIndexOf(true) + 1);
    [...byId("captions").children].forEach((item, at) => item.classList.toggle("marked", about[at]));
  }
}
