// Random taps, drags, keys, typing and resizes through every scene of the page. MONTY_MONKEY_EVENTS are made in each.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, scenes, serve, User } from "./support.js";

const [browser, site] = await Promise.all([launch(), serve()]);
after(() => browser.close().then(site.close));

const events = Number(process.env.MONTY_MONKEY_EVENTS ?? 40);
const keys =
  "Enter Escape Escape Tab ArrowLeft ArrowRight ArrowUp End Home Backspace PageDown PageUp F2 Space 1 2 y h t s";
const texts = ["", "0", "1", "7", "100", "1e15", "-1", "1/3", "x", "1/x", "HTTH", "<b>&", "山羊"];
const sizes = [
  [360, 640],
  [640, 360],
  [1000, 640],
  [120, 90],
];

let state = 2026;
const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
const any = (items) => items[below(items.length)];

async function anyPlaceOf(page, selector) {
  const places = await page.$$eval(selector, (elements) =>
    elements
      .map((element) => element.getBoundingClientRect())
      .map(({ x, y, width, height }) => [x + width / 2, y + height / 2]),
  );
  return places.length > 0 ? any(places) : [0, 0];
}

async function doSomething(page) {
  const { width, height } = page.viewportSize();
  const kind = below(100);
  if (kind < 35) return page.keyboard.press(any(keys.split(" ")));
  if (kind < 70) return page.mouse.click(...(await anyPlaceOf(page, "button")));
  if (kind < 84) {
    await page.mouse.move(...(await anyPlaceOf(page, ".handle, input[type=range]")));
    await page.mouse.down();
    await page.mouse.move(below(width), below(height));
    return page.mouse.up();
  }
  if (kind < 97) {
    await page.mouse.click(...(await anyPlaceOf(page, "input:not([type=file]), textarea")));
    await page.keyboard.insertText(any(texts));
    return page.keyboard.press("Enter");
  }
  const [across, down] = any(sizes);
  // A page in full screen cannot be resized.
  await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
  return page.setViewportSize({ width: across, height: down });
}

test("a monkey breaks no scene", async () => {
  const user = await User.visit(browser, site.url, { acceptDownloads: false });
  user.page.on("filechooser", () => {});
  for (const scene of scenes()) {
    await user.page.keyboard.press("Escape");
    await user.page.evaluate((link) => (location.hash = link), `scene=${scene}&seed=7`);
    for (let event = 0; event < events; ++event) await doSomething(user.page);
    assert.deepEqual(user.errors, [], scene);
  }
  await user.page.setViewportSize({ width: 1000, height: 640 });
  for (let presses = 0; presses < 3; ++presses) await user.page.keyboard.press("Escape");
  await user.open("scene=doors-play&seed=7&play=1,switch");
  assert.match(await user.text("h1"), /You won/);
  await user.close();
});
