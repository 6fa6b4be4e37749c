// Measures the page: `./run bench web`. docs/performance.md has the figures.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { built, launch, scenes, serve, User } from "./support.js";

const [browser, site] = await Promise.all([launch(), serve()]);
const screen = { viewport: { width: 1366, height: 768 }, reducedMotion: "no-preference" };
const say = (what, figure) => console.log(`${what.padEnd(58)} ${figure}`);
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;

async function loading() {
  const files = readdirSync(built).filter((name) => name === "index.html" || name.endsWith(".wasm"));
  const sizes = files.map((name) => gzipSync(readFileSync(path.join(built, name))).length);
  say("Before the first frame, gzipped", megabytes(sizes.reduce((sum, size) => sum + size)));
  const times = [];
  for (let round = 0; round < 5; ++round) {
    const user = await User.visit(browser, site.url, screen);
    times.push(
      await user.page.evaluate(async () => {
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
        return performance.now();
      }),
    );
    await user.close();
  }
  say("To the first frame, with nothing cached; median, worst", `${median(times) | 0}, ${Math.max(...times) | 0} ms`);
}

/** What a student would write. Each returns its trials a second. */
const plainLoops = {
  doors() {
    const start = performance.now();
    let wins = 0;
    for (let game = 0; game < 2e7; ++game) {
      const car = Math.floor(Math.random() * 3);
      const pick = Math.floor(Math.random() * 3);
      const opened = car === pick ? (pick + 1 + Math.floor(Math.random() * 2)) % 3 : 3 - car - pick;
      wins += 3 - pick - opened === car ? 1 : 0;
    }
    return wins > 0 ? 2e10 / (performance.now() - start) : 0;
  },
  dots() {
    const start = performance.now();
    let inside = 0;
    for (let dot = 0; dot < 2e7; ++dot) {
      const [x, y] = [Math.random(), Math.random()];
      inside += x * x + y * y < 1 ? 1 : 0;
    }
    return inside > 0 ? 2e10 / (performance.now() - start) : 0;
  },
};

/** By the clock, in the real page with all its drawing: Finish, and Pause some seconds later. */
async function pageRate(user, scene) {
  await user.open(`scene=${scene}&trials=1e15&seed=7`);
  const stretch = async () => {
    await user.page.keyboard.press("End");
    const start = performance.now();
    await user.page.waitForTimeout(3000);
    await user.page.keyboard.press("Space");
    const seconds = (performance.now() - start) / 1000;
    return [Number((await user.counts())[1][0]), seconds];
  };
  const [before] = await stretch();
  const [after, seconds] = await stretch();
  return (after - before) / seconds;
}

async function counting() {
  const user = await User.visit(browser, site.url, screen);
  for (const [name, scene] of [
    ["doors", "doors-simulate"],
    ["dots", "pi"],
  ]) {
    let [ours, plain] = [0, 0];
    for (let round = 0; round < 3; ++round) {
      ours = Math.max(ours, await pageRate(user, scene));
      plain = Math.max(plain, await user.page.evaluate(`(${String(plainLoops[name]).replace(name, "function")})()`));
      await user.open("scene=circle");
    }
    const millions = (rate) => Math.round(rate / 1e6);
    say(
      `${name}, million a second: the page, JavaScript, the ratio`,
      `${millions(ours)}, ${millions(plain)}, ${(ours / plain).toFixed(1)}`,
    );
  }
  await user.close();
}

/** From the press to the end of its handling, in which the answering frame is drawn. */
async function taps(user, what) {
  await user.page.evaluate(() => {
    window.waits = [];
    addEventListener("click", (event) => window.waits.push(performance.now() - event.timeStamp));
  });
  const { x, y } = await user.button("Settings").boundingBox();
  for (let tap = 0; tap < 16; ++tap) {
    await user.page.mouse.click(x + 20, y + 10);
    await user.page.waitForTimeout(137);
  }
  const waits = await user.page.evaluate(() => window.waits);
  say(`A tap during ${what}; median, worst`, `${median(waits) | 0}, ${Math.max(...waits) | 0} ms`);
}

async function answering() {
  for (const scene of ["doors-simulate", "pi"]) {
    const user = await User.visit(browser, `${site.url}#scene=${scene}&trials=1e15`, screen);
    await user.page.keyboard.press("End");
    await taps(user, `${scene} flat out`);
    await user.close();
  }
  const user = await User.visit(browser, `${site.url}#scene=doors-play&play=1,switch,2,stay,3,switch`, screen);
  await user.press("Save picture", "GIF", "Save");
  await taps(user, "a GIF export");
  if (!(await user.button("Cancel").isVisible())) throw new Error("the export ended before the taps did");
  await user.close();
}

/** The private memory of the tab's own process, of which the program's is a part. */
async function footprint() {
  const user = await User.visit(browser, site.url, { ...screen, reducedMotion: "reduce" });
  for (const scene of scenes()) {
    await user.open(`scene=${scene}`);
    await user.page.keyboard.press("End");
    await user.rest();
  }
  await user.open("scene=pi&trials=1e8");
  await user.page.keyboard.press("End");
  await user.rest();
  await user.download("GIF");
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const sizes = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => 1024 * Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]));
  say("The tab's memory after every scene, 10⁸ dots and a GIF", megabytes(Math.max(...sizes)));
  await user.rest();
  say(
    "Frames drawn in five idle seconds",
    await user.page.evaluate(async () => {
      let frames = 0;
      WebGL2RenderingContext.prototype.clear = () => (frames = 1);
      await new Promise((resolve) => setTimeout(resolve, 5000));
      return frames;
    }),
  );
  await user.close();
}

const sections = { loading, counting, answering, footprint };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(sections)) await sections[name]();
await browser.close();
site.close();
