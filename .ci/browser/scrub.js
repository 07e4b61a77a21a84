// Prints how long a frame takes while scrubbing backwards through the longest, fullest game.
import { close, fixture, open } from "./open.js";

const { page } = await open("adult-shark", fixture("adult-shark", "largest-packed-with-sharks"), { isWatched: false });
const frames = await page.evaluate(async () => {
  const [slider, times] = [document.getElementById("slider"), []];
  const nextFrame = () => new Promise(requestAnimationFrame);
  // This arrives once the browser has laid out and painted the frame.
  const painted = () => new Promise((done) => setTimeout(done));
  for (let step = Number(slider.max); step > 0; step -= 5) {
    await nextFrame();
    const start = performance.now();
    slider.value = step;
    slider.dispatchEvent(new Event("input"));
    await painted();
    times.push([performance.now() - start, start]);
  }
  return times;
});
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1].toFixed(1);
const intervals = frames.slice(1).map(([, start], at) => start - frames[at][1]);
console.log(`${frames.length} frames: a median of ${median(frames.map(([work]) => work))} ms of work, ${median(intervals)} ms apart`);
await close();
