// Uses the replay page as a learner does, and holds what it shows to the other formats.
import assert from "node:assert/strict";
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { after, afterEach, test } from "node:test";
import { close, closePages, fixture, generated, hasSteps, isFirefox, judged, listed, open, phaseNames, problems, root, scratch, statement } from "./open.js";

after(close);
afterEach(closePages);

const sample = (problem, options) => open(problem, fixture(problem, "sample-1"), options);
const addressBecomes = (page, step) => page.waitForFunction((hash) => location.hash === hash, `#step=${step}`);

// The page shows a step's last phase, or the one with this index.
async function expectStep({ page, explain, texts }, step, { phase = -1, flags = [] } = {}) {
  const [whole] = JSON.parse(explain("--format=json", `--step=${step}`, ...flags)).steps;
  const { captions } = whole.phases.at(phase) ?? whole;
  assert.equal(await page.textContent("#title"), whole.title);
  assert.ok((await page.textContent("#phase")).endsWith(whole.phases.at(phase)?.title ?? ""));
  await page.waitForFunction((count) => document.querySelectorAll("#captions li").length === count, captions.length);
  assert.deepEqual((await page.locator("#captions li").allTextContents()).sort(), captions.sort());
  const boards = explain(`--step=${step}`).split(/\n\n(?=-- )/).slice(whole.phases.length ? 1 : 0);
  const printed = boards.at(phase).split("\n\n")[whole.phases.length ? 1 : 2].split("\n").slice(1).join(" ").match(/[1-9]\d*/g) ?? [];
  const painted = (await texts()).flatMap(({ text }) => text.match(/\d+/g) ?? []);
  for (const number of printed) assert.notEqual(painted.splice(painted.indexOf(number) >>> 0, 1).length, 0, number);
}

const settled = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
const fitsWhole = (page) => page.$$eval(".viewport", (all) => all.every((it) => it.scrollWidth <= it.clientWidth && it.scrollHeight <= it.clientHeight));

// The page is the same for all, so a second browser needs only a few.
for (const problem of problems.filter((_, index) => !isFirefox || index % 7 === 0)) {
  test(`${problem}: steps, phases, keys, events and the address`, async () => {
    const view = await sample(problem, { fragment: "#step=1" });
    const { page, step } = view;
    const { steps } = JSON.parse(view.explain("--format=json"));
    await expectStep(view, 1);
    await page.click("#next");
    await expectStep(view, 2, { phase: 0 });
    await page.keyboard.press("PageUp");
    await page.keyboard.press("PageDown");
    await addressBecomes(page, 2);
    await page.keyboard.press("Home");
    await page.focus("#slider");
    await page.keyboard.press("ArrowRight");
    await expectStep(view, 1, { phase: 0 });
    await page.keyboard.press("Home");
    await page.keyboard.press("Shift+ArrowRight");
    assert.equal(await step(), steps.slice(1).find((it) => it.event).step);
    await view.goTo(9999);
    await expectStep(view, steps.length - 1);
    const answer = readFileSync(fixture(problem, "sample-1").replace(/in$/, "out"), "utf8").trim();
    assert.deepEqual((await page.textContent("#answer")).split(" / "), answer.split("\n"));
    await page.click("#language");
    await page.waitForFunction(() => document.documentElement.lang === "ko");
    await expectStep(view, steps.length - 1, { flags: ["--lang=ko"] });
    assert.deepEqual(view.trouble, []);
  });

  test(`${problem}: the largest board can be read on any screen, with its explanation in view`, async () => {
    const inputs = readdirSync(join(root, "fixtures", problem)).filter((name) => name.endsWith(".in"));
    const largest = inputs.map((name) => join(root, "fixtures", problem, name)).sort((a, b) => statSync(b).size - statSync(a).size).find((it) => hasSteps(problem, it));
    const { page, goTo, texts, bytes, trouble } = await open(problem, largest);
    for (const [width, height] of [[1280, 800], [390, 740], [320, 560], [740, 360]]) {
      await page.setViewportSize({ width, height });
      await settled(page);
      await goTo(Math.max(1, Number(await page.textContent("#last")) - (height % 7)));
      const painted = await texts();
      assert.ok(painted.length > 0 && painted.every(({ size }) => size >= 7), `${width}`);
      assert.deepEqual(await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]), [width, height]);
      const first = await page.locator("#captions li").first().boundingBox();
      assert.ok(first.y + 20 < height && first.x + first.width <= width, `${width}`);
    }
    assert.ok(bytes < 5e6);
    assert.deepEqual(trouble, []);
  });

  test(`${problem}: a side of 20 fits a desktop, and one of 3 to 6 a small phone`, async () => {
    for (const [sizes, width, height] of [[[20, 19, 4], 1280, 800], [[3, 4, 5, 6], 320, 568]]) {
      // Its size is an exponent.
      const input = problem === "wizard-firestorm" ? generated(problem, sizes[0] > 3 ? 4 : 2) : sizes.map((size) => generated(problem, size)).find(Boolean);
      const { page } = await open(problem, input, { flags: ["--step=1"], viewport: { width, height } });
      await settled(page);
      assert.ok(await fitsWhole(page), `${width}`);
    }
  });
}

test("the board zooms, pans, and follows the step's hole", async () => {
  const options = { viewport: { width: 390, height: 740 }, hasTouch: !isFirefox };
  const { page, goTo, texts } = await open("puzzle-fill", fixture("puzzle-fill", "largest-mixed"), options);
  const board = page.locator(".viewport").first();
  const size = () => board.evaluate((it) => it.firstChild.offsetWidth);
  const last = Number(await page.textContent("#last"));
  await goTo(last);
  assert.ok((await board.evaluate((it) => it.scrollTop > 0 && it.querySelector("canvas").outlines > 0)));
  const [before, shown] = [await size(), JSON.stringify(await texts())];
  await board.evaluate((it) => new Promise((done) => (it.scrollTo(0, 0), requestAnimationFrame(() => setTimeout(done)))));
  assert.notEqual(JSON.stringify(await texts()), shown);
  await page.click("#zoom-in");
  assert.ok((await size()) > before);
  await page.click("#zoom-fit");
  const whole = await size();
  assert.ok(whole < 390);
  if (isFirefox) return;
  const [session, { x, y }] = [await page.context().newCDPSession(page), await board.boundingBox()];
  for (const [type, apart] of [["touchStart", 20], ["touchMove", 60], ["touchMove", 120]]) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [0, apart].map((at, id) => ({ x: x + 120 + at, y: y + 60, id })) });
  }
  assert.ok((await size()) > 1.5 * whole);
});

test("a large k stays within its cell", async () => {
  const input = join(scratch, "long.in");
  writeFileSync(input, readFileSync(fixture("adult-shark", "sample-1"), "utf8").replace("3 3 4", "3 3 1000000000"));
  const { page, texts, middleOf } = await open("adult-shark", input);
  assert.ok((await texts()).some(({ text }) => text === "1e9") && (await texts()).every(({ width }) => width < 90));
  await page.mouse.move(...(await middleOf(1, 2, 3)));
  assert.match(await page.textContent("#tip"), /1000000000/);
});

test("all eight directions have an arrow on their own side of the cell", async () => {
  const input = join(scratch, "compass.in");
  const balls = Array.from({ length: 8 }, (_, dir) => `${1 + (dir >> 2)} ${1 + (dir % 4)} 1 1 ${dir}\n`);
  writeFileSync(input, `4 8 1\n${balls.join("")}`);
  const { page } = await open("wizard-fireball", input, { colorScheme: "light" });
  const inked = await page.$eval("#panels canvas", (canvas) => {
    const side = (canvas.width - 20) / 4;
    const eight = [[-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1]];
    const isInk = (row, col) => canvas.getContext("2d").getImageData(20 + col * side, 20 + row * side, 1, 1).data[0] < 60;
    return eight.map((_, ball) => eight.flatMap(([down, right], dir) => (isInk((ball >> 2) + 0.5 + 0.41 * down, (ball % 4) + 0.5 + 0.41 * right) ? [dir] : [])));
  });
  assert.deepEqual(inked, [[0], [1], [2], [3], [4], [5], [6], [7]]);
});

test("numbers of three digits keep apart", async () => {
  const input = join(scratch, "wet.in");
  writeFileSync(input, "2 1\n100 100\n100 100\n1 1\n");
  const { page, texts } = await open("wizard-rain", input);
  const side = await page.$eval("#panels canvas", (it) => (it.width - 20) / 2);
  assert.deepEqual((await texts()).map(({ text, width }) => [text, width < 0.87 * side]), Array.from({ length: 4 }, () => ["100", true]));
});

test("the legend has the board's colours and texts", async () => {
  const input = join(scratch, "three-looks.in");
  writeFileSync(input, "2\n9 1\n5 0\n");
  const { page } = await open("baby-shark", input);
  const { board, legend } = await page.evaluate(() => {
    const [canvas, swatches] = [document.querySelector("#panels canvas"), [...document.querySelectorAll("#legend canvas")]];
    const side = (canvas.width - 20) / 2;
    const colour = (it, x, y) => it.getContext("2d").getImageData(x, y, 1, 1).data.join();
    const cell = (text, at) => [text, colour(canvas, 28 + (at % 2) * side, 28 + (at >> 1) * side)];
    return { board: ["S2", "1", "5"].map(cell), legend: swatches.slice(0, 3).map((it) => [it.texts[0].text, colour(it, 4, 4)]) };
  });
  assert.deepEqual(legend, board);
});

test("sentences that an event has overtaken are numbered, and the closing ones are not", async () => {
  const { page, explain } = await sample("shark-middle-school");
  const phases = JSON.parse(explain("--format=json")).steps.flatMap((step) => step.phases);
  let numbered = [];
  for (const { captions } of phases) {
    await page.keyboard.press("ArrowRight");
    await page.waitForFunction((count) => document.querySelectorAll("#captions li").length === count, captions.length);
    numbered = await page.$$eval("#captions li[data-order]", (all) => all.map((it) => [Number(it.dataset.order), it.textContent]));
    for (const [order, text] of numbered) assert.equal(captions[order - 1], text);
    const shown = await page.locator("#captions li").allTextContents();
    if (captions !== phases.at(-1).captions) assert.equal(numbered.length > 0, shown.join() !== captions.join());
  }
  assert.deepEqual(numbered, []);
});

test("on a phone, the legend is one tap away and a cell's explanation is whole", async () => {
  const { page, middleOf } = await sample("adult-shark", { fragment: "#step=1", viewport: { width: 320, height: 568 } });
  await page.mouse.move(...(await middleOf(1, 1, 3)));
  assert.ok(await page.$eval("#tip", (it) => it.textContent.length > 30 && it.scrollHeight <= it.clientHeight));
  await page.click("#key summary");
  const { y, height } = await page.locator("#legend").boundingBox();
  assert.ok(y >= 0 && y + height <= 568);
});

test("a game that is too long for one page has a range of its steps", async () => {
  const { page, step } = await open("wizard-tornado", generated("wizard-tornado", 301), { flags: ["--from=500"] });
  assert.equal(await step(), 500);
  assert.match(await page.textContent("#range"), /steps 500 to 510\b.*--from/);
});

test("arrows move over the board that has the focus, and the cell is announced", async () => {
  const { page, step } = await sample("shark-school", { fragment: "#step=1" });
  await page.focus(".viewport");
  await page.keyboard.press("ArrowRight");
  assert.match(await page.textContent("[role=status]"), /^\(1,2\) a free seat that lost on rule 2/);
  await page.keyboard.press("ArrowDown");
  assert.match(await page.textContent("[role=status]"), /^\(2,2\) student 4/);
  assert.equal(await step(), 1);
  await page.keyboard.press("End");
  assert.match(await page.textContent("#captions li"), /add up to \d+( \+ \d+){4} = 54/);
});

test("an event is first and in view, and is linked with its cell", async () => {
  const crowd = await open("adult-shark", fixture("adult-shark", "more-than-127-sharks"), { fragment: "#step=1&phase=1" });
  await crowd.page.waitForFunction(() => document.querySelectorAll("#captions li").length > 100);
  await crowd.page.evaluate(() => new Promise((done) => (document.getElementById("story").scrollTo(0, 900), requestAnimationFrame(done))));
  await crowd.page.click("#next-event");
  assert.equal(await crowd.page.$eval("#story", (it) => it.scrollTop), 0);
  assert.match(await crowd.page.textContent("#captions li"), /drives out/);

  const { page, middleOf } = await sample("adult-shark", { fragment: "#step=1&phase=2" });
  const outlines = () => page.$eval("#panels canvas", (it) => it.outlines);
  const before = await outlines();
  await page.hover("#captions li");
  assert.equal(await outlines(), before + 1);
  await page.mouse.move(...(await middleOf(1, 1, 3)));
  assert.match(await page.textContent("#tip"), /has just driven out shark 3/);
  assert.equal(await page.locator("#captions .marked").count(), 1);
});

test("a hole has its number, and picking it goes to its step", async () => {
  const { page, step, texts, middleOf } = await sample("puzzle-fill");
  const hole = await middleOf(4, 1, 5);
  assert.equal((await texts()).filter(({ text }) => text === "4").length, 1);
  await page.mouse.move(...hole);
  assert.match(await page.textContent("#tip"), /hole 4, not reached yet/);
  await page.mouse.click(...hole);
  assert.equal(await step(), 4);
  assert.match(await page.textContent("#tip"), /hole 4, which stays open/);
  await page.mouse.move(...(await middleOf(1, 1, 5)));
  assert.match(await page.textContent("#tip"), /270 degrees clockwise/);
});

test("the address keeps up with playing, with many presses and with Back", async () => {
  const { page, step } = await open("adult-shark", fixture("adult-shark", "ends-at-999"), { fragment: "#step=-5" });
  await addressBecomes(page, 0);
  await page.evaluate(() => {
    for (let presses = 0; presses < 300; presses++) dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" }));
  });
  await addressBecomes(page, 300);
  await page.evaluate(() => (location.hash = "#step=7"));
  await page.waitForFunction(() => document.getElementById("step").value === "7");
  await page.evaluate(() => history.back());
  await page.waitForFunction(() => document.getElementById("step").value === "300");
  await page.click("#play");
  await page.waitForFunction(() => location.hash > "#step=302");
  assert.equal(await page.textContent("#play"), "Pause");
  await page.click("#play");
  await page.waitForFunction((start) => location.hash.split("&")[0] === start, `#step=${await step()}`);
});

test("a control keeps only the keys that it needs", async () => {
  const { page, step } = await open("adult-shark", fixture("adult-shark", "ends-at-999"), { fragment: "#step=50" });
  await page.focus("#story");
  await page.keyboard.press("Home");
  assert.equal(await step(), 50);
  await page.selectOption("#speed", "10");
  await page.focus("#speed");
  await page.keyboard.press("ArrowRight");
  assert.deepEqual([await step(), await page.inputValue("#speed")], [51, "10"]);
  await page.fill("#step", "70");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowRight");
  assert.equal(await step(), 71);
  await page.click("#previous");
  await page.keyboard.press(" ");
  assert.equal(await page.textContent("#play"), "Pause");
});

test("the theme, the speed and the language outlast a reload", async () => {
  const { page } = await sample("adult-shark", { flags: ["--lang=ko"] });
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const first = await paper();
  assert.equal(await page.textContent("#play"), "재생");
  await page.click("#theme");
  await page.selectOption("#speed", "10");
  await page.click("#language");
  await page.waitForFunction(() => document.documentElement.lang === "en");
  await page.reload();
  await page.waitForSelector("#panels canvas");
  assert.notEqual(await paper(), first);
  assert.deepEqual([await page.inputValue("#speed"), await page.textContent("#play")], ["10", "Play"]);
});

test("a file name stays text, on a page of one board that has no controls", async () => {
  const name = join(scratch, `<img src=x onerror="oops()"> 풀이 KOREAN_DATA &amp;.in`);
  copyFileSync(fixture("shark-school", "sample-1"), name);
  const view = await open("shark-school", name, { flags: ["--step=0"] });
  assert.equal(await view.page.textContent("#source"), basename(name));
  await expectStep(view, 0);
  assert.ok(await view.page.isHidden("#controls"));
  assert.deepEqual(view.trouble, []);
});

test("a file that is cut off says so", async () => {
  await Promise.all([0.05, 0.3, 0.99].map(async (share) => {
    const { page } = await sample("adult-shark", { edit: (html) => html.slice(0, html.length * share) });
    assert.match(await page.innerText("body"), /^This replay is cut off/);
  }));
});

test("a counterexample's page is the whole report, with the source as text and the fix behind a click", async () => {
  const markup = "# </script><img src=x onerror=alert(1)>";
  const source = `${readFileSync(join(root, "crates/gridkit-cli/tests/solutions/shark-school/wrong.py"), "utf8")}${markup}\n`;
  const made = judged("shark-school", "a&b.py", source, "--fix", "--fix-budget=240");
  const { page, step, trouble } = await open("shark-school", "", { made });
  assert.equal(await page.textContent("#verdict"), "wrong-answer: a&b.py");
  assert.deepEqual(await page.locator("#outputs pre").allTextContents(), ["53", "35"]);
  assert.match(await page.textContent("#notes"), /starts its best counts at 0/);
  assert.equal(await step(), 9);
  assert.deepEqual(await page.locator("#compared caption").allTextContents(), ["before (room)", "expected (room)", "yours (room)"]);
  assert.deepEqual(await page.locator("#compared .differs").allTextContents(), ["2", "9", "9", "."]);
  assert.deepEqual(await page.locator("#code div").allTextContents(), source.trimEnd().split("\n"));
  assert.match((await page.locator("#code .suspect").allTextContents()).join(), /room\[seat\] = student/);
  assert.ok(await page.locator("#diff").isHidden());
  await page.click("#fix summary");
  assert.ok(await page.locator("#diff .added").first().isVisible());
  assert.deepEqual([trouble, await page.locator("img").count()], [[], 0]);
});

test("a statement has its Korean title, no idea, and each phase before and after", async () => {
  for (const problem of problems) {
    const { page, trouble } = await open(problem, "", { made: statement(problem, "ko") });
    const { title } = JSON.parse(listed().find((line) => line.includes(`"name":"${problem}"`)));
    assert.deepEqual([await page.title(), await page.textContent("h1")], [title, title]);
    assert.deepEqual((await page.locator("h2").allTextContents()).slice(0, 6), ["규칙", "그림으로 보기", "입력", "출력", "제한", "예제"]);
    assert.doesNotMatch(await page.innerText("article"), /아이디어/);
    const phases = await page.$$eval(".phase", (all) => all.map((it) => it.querySelectorAll(".boards").length));
    assert.deepEqual([phases, trouble], [phaseNames(problem).map(() => 2), []], problem);
    await closePages();
  }
});

test("a statement's pictures are those of the replay", async () => {
  const { page } = await open("wizard-rain", "", { made: statement("wizard-rain", "en") });
  const sums = await page.$$eval(".phase:nth-child(2) .boards", (all) =>
    all.map((it) => it.querySelector("canvas").texts.filter(({ x, y }) => x > 10 && y > 10).reduce((sum, { text }) => sum + (Number(text) || 0), 0)));
  // Each of the first four clouds rains 1.
  assert.deepEqual(sums, [7, 11]);
});

test("the picture before a phase lacks the arrow of the phase before", async () => {
  const { page } = await open("start-taxi", "", { made: statement("start-taxi", "en") });
  const strokes = await page.$$eval(".phase .boards", (all) => all.map((it) => it.querySelector("canvas").outlines));
  // The same frame: after the ride, and before the refuelling.
  assert.ok(strokes[6] < strokes[5], `${strokes}`);
});
