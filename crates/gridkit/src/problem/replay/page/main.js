// Starts the page, and switches its language and its theme.

/** @type {(replay: Replay) => void} */
function showSurroundings(replay) {
  const { heading: [problem, source, answer], range: [from, to], last } = replay;
  translateMarkup();
  document.title = `${problem}: ${source}`;
  for (const [id, text] of Object.entries({ problem, source, answer: answer.trim().replaceAll("\n", " / ") })) byId(id).textContent = text;
  byId("range").hidden = from === to || to - from === last;
  byId("range").textContent = either(
    `This page has steps ${from} to ${to}. For others, use explain --from N.`,
    `이 페이지에는 ${from}~${to}단계만 있습니다. 다른 단계는 explain 명령에 --from N 옵션을 붙여서 보세요.`,
  );
  showLegend(replay);
}

/** @type {() => Promise<void>} */
async function main() {
  root.lang = settings.get("language") ?? root.lang;
  root.style.colorScheme = settings.get("theme") ?? "";
  const board = new Board(await unpack(root.lang));
  [byId("broken").hidden, byId("app").hidden] = [true, false];
  byId("key").toggleAttribute("open", matchMedia("(min-width: 821px) and (min-height: 501px)").matches);
  showSurroundings(board.replay);
  const { findings, frames, texts } = board.replay;
  if (findings) showReport(findings);
  const opensWhereAsked = location.hash !== "";
  const player = new Player(board);
  const wrong = frames.findLastIndex(({ step, phase }) => step === findings?.step && phase && texts[phase[0]] === findings.phase);
  if (wrong >= 0 && !opensWhereAsked) player.go(wrong);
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
