// Drives each problem's replay page in Chromium, and holds what it shows to the JSON replay.
// Needs release builds of the solvers, and `chromium` on the PATH or a browser in $CHROMIUM.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const root = resolve(import.meta.dirname, "../..");
const run = (program, ...args) => execFileSync(program, args, { cwd: root, encoding: "utf8", maxBuffer: 1 << 30 });
const target = JSON.parse(run("cargo", "metadata", "--no-deps", "--format-version=1")).target_directory;
const scratch = mkdtempSync(join(tmpdir(), "gridkit-page-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? run("which", "chromium").trim() });
after(() => browser.close().then(() => rmSync(scratch, { recursive: true })));

let pages = 0;

async function open(problem, input, { fragment = "", flags = [], ...options } = {}) {
  const explain = (...args) => run(join(target, "release", problem), "explain", input, ...args);
  const file = join(scratch, `${pages++}.html`);
  writeFileSync(file, explain("--format=html", ...flags));
  const page = await (await browser.newContext({ offline: true, ...options })).newPage();
  const trouble = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => /^(file|data):/.test(request.url()) || trouble.push(request.url()));
  await page.goto(pathToFileURL(file) + fragment);
  await page.waitForSelector("#panels .cell");
  const step = async () => Number(/\d+/.exec(await page.textContent("#position"))[0]);
  return { page, step, trouble, explain, bytes: statSync(file).size };
}

// The cells of the page, as the text format prints them.
const shownCells = (page) =>
  page.$$eval("#panels .cell", (cells) => cells.map((it) => it.firstChild.textContent + (" ^v<>"[it.dataset.facing] ?? "")));

async function expectStep({ page, explain }, step) {
  const [{ title, captions }] = JSON.parse(explain("--format=json", `--step=${step}`)).steps;
  assert.equal(await page.textContent("#title"), title);
  assert.deepEqual(await page.locator("#captions li").allTextContents(), captions);
  const printed = explain(`--step=${step}`).split("\n\n")[2].split("\n").slice(1).map((row) => row.trim().split(/ +/));
  const side = printed.length;
  const panels = printed[0].length / side;
  const inPageOrder = Array.from({ length: panels }, (_, at) => printed.flatMap((row) => row.slice(at * side, (at + 1) * side)));
  assert.deepEqual(await shownCells(page), inPageOrder.flat());
}

for (const problem of readdirSync(join(root, "fixtures"))) {
  const fixtures = join(root, "fixtures", problem);
  const sample = join(fixtures, "sample-1.in");

  test(`${problem}: steps, keys, events and the fragment`, async () => {
    const view = await open(problem, sample, { fragment: "#step=2" });
    const { page, step } = view;
    const { steps } = JSON.parse(view.explain("--format=json"));
    await expectStep(view, 2);
    await page.click("#next");
    await expectStep(view, 3);
    await page.keyboard.press("ArrowLeft");
    await page.click("#previous");
    await expectStep(view, 1);
    await page.focus("#slider");
    await page.keyboard.press("ArrowRight");
    assert.deepEqual([await step(), new URL(page.url()).hash], [2, "#step=2"]);
    await page.keyboard.press("Home");
    await page.keyboard.press("Shift+ArrowRight");
    assert.equal(await step(), steps.slice(1).find((it) => it.event).step);
    await page.hover("#panels .cell");
    assert.match(await page.textContent("#tip"), /^\(1,1\) \w/);
    assert.deepEqual(view.trouble, []);
  });

  test(`${problem}: plays, pauses and ends on the answer`, async () => {
    const view = await open(problem, sample);
    const { page, step } = view;
    const last = JSON.parse(view.explain("--format=json")).steps.length - 1;
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.selectOption("#speed", "1");
    await page.click("#play");
    await page.clock.runFor(1500);
    await page.click("#play");
    await page.clock.runFor(5000);
    assert.equal(await step(), 2);
    await page.selectOption("#speed", "50");
    await page.click("#play");
    await page.clock.runFor(20 * last);
    await expectStep(view, last);
    const answer = readFileSync(sample.replace(/in$/, "out"), "utf8").trim();
    assert.deepEqual([await page.textContent("#answer"), await page.textContent("#play")], [answer, "Play"]);
    assert.match(await page.textContent("aside"), new RegExp(`\\b${answer}\\b`));
  });

  test(`${problem}: the largest fixture scrubs, and fits a phone in the dark`, async () => {
    const inputs = readdirSync(fixtures).filter((name) => name.endsWith(".in")).map((name) => join(fixtures, name));
    const [largest] = inputs.sort((a, b) => statSync(b).size - statSync(a).size);
    const view = await open(problem, largest, { viewport: { width: 360, height: 740 }, colorScheme: "dark" });
    const { page } = view;
    const last = Number(await page.getAttribute("#slider", "max"));
    for (const step of [last, 1, last >> 1]) {
      await page.fill("#slider", String(step));
      await expectStep(view, step);
    }
    assert.ok(view.bytes < 5e6);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const dark = await paper();
    await page.click("#theme");
    assert.notEqual(await paper(), dark);
    assert.deepEqual(view.trouble, []);
  });

  test(`${problem}: a file name stays text, on a page of one step`, async () => {
    const name = join(scratch, `<img src=x onerror="oops()"> 풀이 REPLAY_DATA &amp;.in`);
    copyFileSync(sample, name);
    const view = await open(problem, name, { flags: ["--step=1"] });
    assert.equal(await view.page.textContent("#source"), name);
    await expectStep(view, 1);
    assert.deepEqual(view.trouble, []);
  });
}
