// The page for fingers, for the Tab key and for a screen reader.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { launch, phone, scenes, serve, User } from "./support.js";

const [browser, site] = await Promise.all([launch(), serve()]);
after(() => browser.close().then(site.close));

async function violations(user) {
  await user.rest();
  if (!(await user.page.evaluate(() => "axe" in window))) await user.page.evaluate(axe.source);
  const found = await user.page.evaluate(async () => (await window.axe.run()).violations);
  return found.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** Those that are too small for a finger, or off the side of the screen. */
async function awkwardTargets(user) {
  await user.rest();
  return user.page.evaluate(() =>
    [...document.querySelectorAll("button, input, select, .handle")].flatMap((element) => {
      const { left, right, width, height } = element.getBoundingClientRect();
      const isAwkward = Math.min(width, height) < 43.5 || left < -0.5 || right > innerWidth + 0.5;
      return isAwkward ? [`${element.ariaLabel ?? element.textContent}: ${width}x${height} at ${left}`] : [];
    }),
  );
}

async function tabTo(user, name) {
  for (let presses = 0; presses < 60; ++presses) {
    await user.rest();
    if (name.test(await user.page.evaluate(() => document.activeElement.closest("button")?.textContent ?? ""))) {
      return user.page.keyboard.press("Enter");
    }
    await user.page.keyboard.press("Tab");
  }
  assert.fail(`Tab never reached ${name}`);
}

test("a game and a simulation can be done by Tab and Enter", async () => {
  const user = await User.visit(browser, `${site.url}#scene=doors-play&seed=7`);
  await tabTo(user, /^Door 3$/);
  await tabTo(user, /^Switch/);
  await user.rest();
  assert.match(await user.text("h1"), /You won/);
  await tabTo(user, /^Simulate$/);
  await tabTo(user, /^Settings$/);
  await tabTo(user, /^Finish$/);
  assert.equal((await user.counts())[1][0], "10000");
  assert.doesNotMatch(await user.text("#story"), /2\/3|0\.6667/);
  await tabTo(user, /^Reveal/);
  await user.rest();
  assert.match(await user.text("h1"), /2\/3/);
  await user.close();
});

test("the home screen's cards lead to their experiments, by a tap and by Tab and Enter", async () => {
  const user = await User.visit(browser, site.url, { ...phone, deviceScaleFactor: 1 });
  await user.press(/^Scenes/, "All experiments", "Needles");
  await user.addressHas("scene=buffon");
  await user.page.keyboard.press("F4");
  await tabTo(user, /^Doors$/);
  await user.addressHas("scene=doors-play");
  await user.close();
});

test("letters work on a Russian keyboard, and a handle moves by the arrow keys", async () => {
  const user = await User.visit(browser, `${site.url}#scene=doors-play&seed=7&play=1`);
  await user.page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { key: "н", code: "KeyY" })));
  await user.addressHas("play=1,switch");
  await user.open("scene=circle&show-answers");
  const before = await user.counts();
  await user.page.locator(".handle").last().press("ArrowRight");
  assert.notDeepEqual(await user.counts(), before);
  await user.close();
});

test("the headline is not announced at every frame of a run", async () => {
  const user = await User.visit(browser, `${site.url}#scene=pi&trials=1e15&seed=7`);
  await user.page.keyboard.press("End");
  const { changes, seconds } = await user.page.evaluate(async () => {
    const start = performance.now();
    let count = 0;
    new MutationObserver(() => ++count).observe(document.querySelector("h1"), { childList: true });
    for (let frame = 0; frame < 20; ++frame) await new Promise(requestAnimationFrame);
    return { changes: count, seconds: (performance.now() - start) / 1000 };
  });
  assert.ok(changes <= 1 + seconds / 3, `${changes} changes in ${seconds} s`);
  await user.close();
});

test("axe finds nothing in any scene or dialog", async () => {
  const user = await User.visit(browser, `${site.url}#scene=doors-play&seed=7&play=1,stay`);
  for (const buttons of [["Hand in"], ["Share"], ["Save picture", "Size and look"], ["Help"], ["More"]]) {
    await user.press(...buttons);
    assert.deepEqual(await violations(user), [], buttons[0]);
    await user.page.keyboard.press("Escape");
  }
  await user.press("Settings");
  for (const scene of scenes()) {
    await user.open(`scene=${scene}`);
    assert.deepEqual(await violations(user), [], scene);
  }
  assert.deepEqual(user.errors, []);
  await user.close();
});

test("on a phone every scene and sheet has targets for a finger, and answers a tap", async () => {
  const user = await User.visit(browser, site.url, { ...phone, deviceScaleFactor: 1 });
  for (const scene of scenes()) {
    await user.open(`scene=${scene}`);
    assert.deepEqual(await awkwardTargets(user), [], scene);
    const sheet = /^(Settings|Table|Code)$/;
    if ((await user.button(sheet).count()) === 0) continue;
    await user.press(sheet);
    assert.deepEqual(await awkwardTargets(user), [], `the sheet of ${scene}`);
    await user.press("Done");
  }
  await user.open("scene=doors-play&seed=7");
  await user.press("Door 2", /^Stay/);
  await user.addressHas("play=2,stay");
  for (const buttons of [["Hand in"], [/^Scenes/], ["More", "Share"], ["More", "Save picture"], ["More", "Help"]]) {
    await user.press(...buttons);
    assert.deepEqual([...(await awkwardTargets(user)), ...(await violations(user))], [], String(buttons));
    await user.press(/^(Close|Cancel)$/);
  }
  await user.close();
});

test("a field takes a phone's keyboard, which sends no keys", async () => {
  const user = await User.visit(browser, `${site.url}#scene=doors-play`, phone);
  await user.press("Settings");
  await user.field("Seed").tap();
  assert.equal(await user.page.evaluate(() => document.activeElement.type), "text");
  await user.page.keyboard.insertText("rps 123");
  await user.press("Done");
  await user.addressHas("scene=doors-play&seed=rps%20123");
  await user.close();
});

test("the canvas has the screen's own pixels, also after turning", async () => {
  const user = await User.visit(browser, site.url, { ...phone, deviceScaleFactor: 2.625 });
  const pixels = async () => (
    await user.rest(),
    user.page.locator("canvas").evaluate(({ width, height }) => [width, height])
  );
  assert.deepEqual(await pixels(), [945, 1680]);
  await user.page.setViewportSize({ width: 640, height: 360 });
  assert.deepEqual(await pixels(), [1680, 945]);
  assert.deepEqual(await awkwardTargets(user), []);
  await user.close();
});
