// Starts the page, and switches its language and its theme.

/** For a style of many colours, the legend takes that of group 1, which the data stores as 2. */
const SAMPLE_GROUP = 2;
const SAMPLE_SIDE = 30;

/** @type {(replay: Replay) => void} */
function showSurroundings({ heading: [problem, source, answer], legend, soleGroups, texts }) {
  translateMarkup();
  document.title = `${problem}: ${source}`;
  for (const [id, text] of Object.entries({ problem, source, answer })) byId(id).textContent = text;
  const items = legend.map(({ style, sample, meaning }) => {
    // In a sample, as in the text format, ^ or ↑ stands for the arrow. Other signs are only for that format.
    const text = /[A-Z1-9]\w*/.exec(sample)?.[0] ?? "";
    const group = soleGroups[texts.indexOf(style)] ?? (text ? SAMPLE_GROUP : 0);
    const look = { style, facing: Number(/[↑^]/.test(sample)), group, text, note: "" };
    const swatch = element("canvas", "");
    paintCells(penFor(swatch, SAMPLE_SIDE, SAMPLE_SIDE), [[look, 0, 0]], SAMPLE_SIDE);
    return element("li", "", swatch, meaning);
  });
  byId("legend").replaceChildren(...items);
}

/** @type {() => Promise<void>} */
async function main() {
  root.lang = settings.get("language") ?? root.lang;
  root.style.colorScheme = settings.get("theme") ?? "";
  const board = new Board(await unpack(root.lang));
  [byId("broken").hidden, byId("app").hidden] = [true, false];
  showSurroundings(board.replay);
  const player = new Player(board);
  const redraw = () => {
    showSurroundings(board.replay);
    player.show(player.index);
  };
  systemIsDark.onchange = redraw;
  byId("theme").onclick = () => {
    settings.set("theme", (root.style.colorScheme = isDark() ? "light" : "dark"));
    redraw();
  };
  byId("language").onclick = async () => {
    const language = either("ko", "en");
    board.cells = new Cells((board.replay = await unpack(language)));
    board.layout = "";
    settings.set("language", (root.lang = language));
    redraw();
  };
}

void main();
