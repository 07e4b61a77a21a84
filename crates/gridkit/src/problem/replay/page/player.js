// Which frame is shown, and every way to change that. A frame is a phase, or a step that has none.

/** Browsers ignore a page that changes its address more often than this, in milliseconds. */
const ADDRESS_PAUSE = 350;

class Player {
  /** @param {Board} board */
  constructor(board) {
    const { frames, last } = board.replay;
    this.board = board;
    this.captions = new Captions(board);
    this.slider = /** @type {HTMLInputElement} */ (byId("slider"));
    this.box = /** @type {HTMLInputElement} */ (byId("step"));
    this.speed = /** @type {HTMLSelectElement} */ (byId("speed"));
    this.steps = frames.map((frame) => frame.step);
    this.end = frames.length - 1;
    this.events = frames.flatMap((frame, index) => (frame.captions.some((code) => code % 2) ? [index] : []));
    this.index = 0;
    this.timers = { play: 0, address: 0 };

    byId("controls").hidden = this.end === 0;
    byId("last").textContent = this.box.max = String(last);
    this.slider.max = String(this.end);
    this.speed.value = settings.get("speed") ?? this.speed.value;
    const marks = /** @type {Pen} */ (/** @type {HTMLCanvasElement} */ (byId("events")).getContext("2d"));
    marks.fillStyle = LIGHT.alert;
    this.events.forEach((index) => marks.fillRect((996 * index) / this.end, 0, 4, 1));
    this.listen();
    this.followAddress();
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

  /** The frame that ends `step`, or the last before it. @param {number} step @returns {number} */
  endOf(step) {
    return Math.max(0, this.steps.findLastIndex((own) => own <= step));
  }

  /** The end of the next step, or of this one if that is still to come. @returns {number} */
  nextStepEnd() {
    return this.endOf(this.steps[Math.min(this.index + 1, this.end)]);
  }

  /** @returns {void} */
  listen() {
    for (const id in this.targets()) byId(id).onclick = () => this.go(this.targets()[id]);
    byId("play").onclick = () => this.toggle();
    this.board.onPick = (step) => this.go(this.endOf(step));
    this.slider.oninput = () => this.go(this.slider.valueAsNumber);
    this.box.onchange = () => this.go(this.box.value ? this.endOf(this.box.valueAsNumber) : this.index);
    this.speed.onchange = () => settings.set("speed", this.speed.value);
    addEventListener("hashchange", () => this.followAddress());
    addEventListener("pageshow", () => this.followAddress());
    addEventListener("keydown", (event) => this.press(event));
    // A clicked button would keep the focus, and with it the space bar.
    for (const button of document.querySelectorAll("button")) {
      button.addEventListener("click", (event) => event.detail > 0 && button.blur());
    }
  }

  /** A control that has the focus keeps the keys that mean something to it. @param {KeyboardEvent} event @returns {void} */
  press(event) {
    const { target, key } = event;
    const isModified = event.altKey || event.ctrlKey || event.metaKey;
    const scrolls = (target instanceof Node && byId("report").contains(target)) || target === byId("story") && ["Home", "End", "PageUp", "PageDown", " "].includes(key);
    const presses = target instanceof HTMLElement && target.matches("button, summary") && key === " ";
    const isTyping = target === this.box && this.box.valueAsNumber !== this.steps[this.index];
    const edits = isTyping || ((target === this.speed || target === this.box) && !["ArrowLeft", "ArrowRight", "PageUp", "PageDown"].includes(key));
    if (event.defaultPrevented || isModified || scrolls || presses || edits) return;
    const far = event.shiftKey ? "-event" : "";
    if (key === "ArrowLeft") this.go(this.targets()[`previous${far}`]);
    else if (key === "ArrowRight") this.go(this.targets()[`next${far}`]);
    else if (key === "PageUp" || key === "[") this.go(this.endOf(this.steps[this.index] - 1));
    else if (key === "PageDown" || key === "]") this.go(this.nextStepEnd());
    else if (key === "Home") this.go(0);
    else if (key === "End") this.go(this.end);
    else if (key === " ") this.toggle();
    else if (key === "+" || key === "=") byId("zoom-in").click();
    else if (key === "-") byId("zoom-out").click();
    else if (key === "0") byId("zoom-fit").click();
    else return;
    event.preventDefault();
  }

  /** @returns {void} */
  followAddress() {
    const [, step, phase] = /step=(-?\d+)(?:&phase=(\d+))?/.exec(location.hash) ?? [];
    const end = this.endOf(Number(step ?? this.board.replay.start));
    this.go(phase ? Math.min(this.steps.indexOf(this.steps[end]) + Number(phase) - 1, end) : end);
  }

  /** At once if it may, and otherwise as soon as it may. @returns {void} */
  writeAddress() {
    const step = this.steps[this.index];
    const phase = this.index === this.endOf(step) ? "" : `&phase=${this.index - this.steps.indexOf(step) + 1}`;
    const address = `#step=${step}${phase}`;
    if (this.timers.address || location.hash === address) return;
    history.replaceState(null, "", address);
    this.timers.address = setTimeout(() => {
      this.timers.address = 0;
      this.writeAddress();
    }, ADDRESS_PAUSE);
  }

  /** Stops playing, and shows the frame at `index`. @param {number | undefined} index @returns {void} */
  go(index) {
    if (index === undefined) return;
    clearTimeout(this.timers.play);
    this.timers.play = 0;
    this.show(clamp(index, 0, this.end));
  }

  /** @returns {void} */
  toggle() {
    if (this.timers.play) return this.go(this.index);
    /** @type {(index: number) => void} */
    const play = (index) => {
      if (index === this.end) return this.go(index);
      this.timers.play = setTimeout(play, 1000 / Number(this.speed.value), index + 1);
      this.show(index);
    };
    play(this.index === this.end ? 0 : this.index + 1);
  }

  /** @param {number} index @returns {void} */
  show(index) {
    this.index = this.slider.valueAsNumber = index;
    this.box.valueAsNumber = this.steps[index];
    byId("play").textContent = this.timers.play ? either("Pause", "멈춤") : either("Play", "재생");
    for (const [id, target] of Object.entries(this.targets())) byId(id).ariaDisabled = String(target === undefined);
    this.captions.show(this.board.replay.frames[index]);
    this.board.show(index);
    this.writeAddress();
  }
}
