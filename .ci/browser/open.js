// Makes replay pages and opens them: in Firefox if $FIREFOX names one, and otherwise in $CHROMIUM
// or Chromium's headless shell. $GRIDKIT is the program.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

export const root = resolve(import.meta.dirname, "../..");
export const scratch = mkdtempSync(join(tmpdir(), "gridkit-page-"));
export const isFirefox = Boolean(process.env.FIREFOX);
const env = { ...process.env, GRIDKIT_LANG: "en", GRIDKIT_DATA_DIR: join(scratch, "data") };
const run = (program, ...args) => execFileSync(program, args, { cwd: root, env, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 30 });

const gridkit = process.env.GRIDKIT ?? join(root, "target/release/gridkit");
const browser = await (isFirefox
  ? firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX })
  : chromium.launch({ executablePath: process.env.CHROMIUM ?? run("which", "chromium-headless-shell").trim() }));

export const closePages = () => Promise.all(browser.contexts().map((context) => context.close()));
export const close = () => browser.close().then(() => rmSync(scratch, { recursive: true }));
export const problems = run(gridkit, "list").trim().split("\n").map((line) => line.split(" ")[0]);
export const listed = () => run(gridkit, "list", "--json").trim().split("\n");
export const phaseNames = (problem) =>
  spawnSync(gridkit, ["explain", problem, fixture(problem, "sample-1"), "--phase=?"], { env, encoding: "utf8" }).stderr.split("are ")[1].split(", ");
export const hasSteps = (problem, input) => spawnSync(gridkit, ["explain", problem, input, "--step=1"], { stdio: "ignore" }).status === 0;
/** The path of an input of this size, unless the problem has none. */
export function generated(problem, size) {
  const path = join(scratch, `${problem}-${size}.in`);
  const { status, stdout } = spawnSync(gridkit, ["gen", problem, "--seed=1", `--size=${size}`], { maxBuffer: 1 << 30 });
  writeFileSync(path, stdout);
  return status === 0 ? path : undefined;
}
/** The page of the counterexample that `source` gets, as a file of this name. */
export function judged(problem, name, source, ...flags) {
  writeFileSync(join(scratch, name), source);
  const { stdout } = spawnSync(gridkit, ["judge", problem, name, "--json", ...flags], { cwd: scratch, env, encoding: "utf8" });
  return readFileSync(JSON.parse(stdout).replay, "utf8");
}
/** With no PATH it finds no browser to start, and only says where the page is. */
export function statement(problem, language) {
  const { stdout } = spawnSync(gridkit, ["show", problem, "--open", "--lang", language], { env: { PATH: "", TMPDIR: scratch }, encoding: "utf8" });
  return readFileSync(stdout.trim(), "utf8");
}
export const fixture = (problem, name) => join(root, "fixtures", problem, `${name}.in`);

// A canvas has no elements, so each keeps what was last written on it.
function recordTexts() {
  const { fillText, setTransform } = CanvasRenderingContext2D.prototype;
  Object.assign(CanvasRenderingContext2D.prototype, {
    setTransform(...args) {
      Object.assign(this.canvas, { texts: [], outlines: 0 });
      setTransform.apply(this, args);
    },
    fillText(text, x, y) {
      this.canvas.texts.push({ text, x, y, size: parseInt(/\d+px/.exec(this.font)[0]), width: this.measureText(text).width });
      fillText.call(this, text, x, y);
    },
    stroke() {
      this.canvas.outlines += 1;
    },
  });
}

const USUAL = { viewport: { width: 1280, height: 800 } };
let pages = 0;

export async function open(problem, input, { fragment = "", flags = [], edit = (html) => html, made, isWatched = true, ...options } = {}) {
  const explain = (...args) => run(gridkit, "explain", problem, input, ...args);
  const file = join(scratch, `${pages++}.html`);
  const html = made ?? explain("--format=html", ...flags);
  writeFileSync(file, edit(html));
  const page = await (await browser.newContext({ ...USUAL, ...options })).newPage();
  const trouble = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => /^(file|data):/.test(request.url()) || trouble.push(request.url()));
  if (isWatched) await page.addInitScript(recordTexts);
  await page.goto(pathToFileURL(file) + fragment);
  await page.waitForSelector("#panels canvas, #pairs canvas, #broken:visible");
  return {
    page,
    trouble,
    explain,
    bytes: html.length,
    step: async () => Number(await page.inputValue("#step")),
    goTo: (step) => page.fill("#step", String(step)).then(() => page.locator("#step").blur()),
    // Without the numbers of the rows and columns.
    texts: () => page.$$eval("#panels canvas", (all) => all.flatMap((it) => it.texts.filter(({ x, y }) => x > 10 && y > 10))),
    // On a board that is all in view.
    middleOf: async (row, col, side) => {
      const { x, y, width } = await page.locator("#panels canvas").first().boundingBox();
      return [col, row].map((at, axis) => [x, y][axis] + 20 + ((width - 20) * (at - 0.5)) / side);
    },
  };
}
