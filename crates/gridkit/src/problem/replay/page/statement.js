// Draws a statement's pictures. The frames come in pairs: before a phase, and after it.

/** In pixels: what the boards of one frame may take side by side, and the bounds of a cell's side. */
const [PICTURE_WIDTH, LEAST_PICTURE_SIDE, MOST_PICTURE_SIDE] = [340, 26, 44];
const MOST_SENTENCES = 6;

/** Returns what paints it, once it is on the page. @type {(replay: Replay, index: number, title: string, into: HTMLElement) => () => void} */
function addPicture(replay, index, title, into) {
  const { panels: data, lines } = replay.frames[index];
  const cells = new Cells(replay);
  cells.seek(index);
  let first = 0;
  const panels = data.map((it) => new Panel(it, (first += it[2] * it[3]) - it[2] * it[3]));
  const readable = Array.from({ length: first }, (_, at) => readableSide(cells.at(at)));
  const fitting = PICTURE_WIDTH / panels.reduce((sum, panel) => sum + panel.width + 1, 0);
  const side = Math.ceil(Math.max(clamp(fitting, LEAST_PICTURE_SIDE, MOST_PICTURE_SIDE), ...readable));
  into.append(element("div", "", element("h4", "", title), element("div", "boards", ...panels.map((panel) => panel.figure))));
  return () => panels.forEach((panel, at) => {
    /** @type {Line[]} */
    const all = JSON.parse(replay.texts[lines[at]]);
    // Before a phase, an arrow would be the move of the phase before.
    panel.lines = all.filter(([kind]) => kind !== "path" || index % 2 === 1);
    Object.assign(panel.viewport.style, { width: `${RULER + panel.width * side}px`, height: `${RULER + panel.height * side}px` });
    Object.assign(panel.viewport, { tabIndex: -1, role: "img" });
    panel.viewport.onscroll = () => {
      panel.measure();
      panel.paint(cells, []);
    };
    panel.resize(side);
    panel.paint(cells, []);
  });
}

/** @type {(replay: Replay, index: number) => (() => void)[]} */
function addPhase(replay, index) {
  const { step, title: example, phase, captions } = replay.frames[index];
  const [name, title] = (phase ?? []).map((text) => replay.texts[text]);
  const source = element("span", "", either(`${name} · ${example}, step ${step}`, `${example}, ${step}단계`));
  // The sentences that close a game are not about the phase.
  const all = captions.filter((code) => !(code & 2)).map((code) => replay.texts[code >> 2]);
  const sentences = all.length > MOST_SENTENCES ? [...all.slice(0, MOST_SENTENCES - 1), "…"] : all;
  const [pair, list] = [element("div", "pair"), element("ul", "", ...sentences.map((text) => element("li", "", text)))];
  byId("pairs").append(element("div", "phase", element("h3", "", title, source), pair, list));
  return [addPicture(replay, index - 1, either("before", "전"), pair), addPicture(replay, index, either("after", "후"), pair)];
}

/** @type {() => Promise<void>} */
async function showPictures() {
  document.title = document.querySelector("h1")?.textContent ?? document.title;
  translateMarkup();
  const replay = await unpack(root.lang);
  byId("pictures").hidden = false;
  const painters = replay.frames.flatMap((_, index) => (index % 2 ? addPhase(replay, index) : []));
  const paint = () => {
    showLegend(replay);
    painters.forEach((painter) => painter());
  };
  paint();
  systemIsDark.onchange = paint;
  addEventListener("resize", paint);
}

void showPictures();
