// What hurried hands, links, frames and the browser's storage must neither lose nor give away.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch, phone, serve, User } from "./support.js";

const [browser, site] = await Promise.all([launch(), serve()]);
after(() => browser.close().then(site.close));

const mine = "def trial():\n    return 'this took me a whole evening'\n";
const linkTo = (source) => `scene=own-play&source=${encodeURIComponent(source)}`;
const settingsIn = (link) => new URLSearchParams(new URL(link).hash.slice(1));

/** The events carry their own times, 150 ms apart, however slowly the page takes them. */
async function doubleTap(user, name) {
  await user.rest();
  const box = await user.button(name).boundingBox();
  const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const session = await user.page.context().newCDPSession(user.page);
  user.clock = Math.max((user.clock ?? 0) + 1, Date.now() / 1000);
  for (const clickCount of [1, 2]) {
    for (const isDown of [true, false]) {
      const timestamp = (user.clock += 0.075);
      await (user.hasTouch
        ? session.send("Input.dispatchTouchEvent", {
            type: isDown ? "touchStart" : "touchEnd",
            touchPoints: isDown ? [point] : [],
            timestamp,
          })
        : session.send("Input.dispatchMouseEvent", {
            type: isDown ? "mousePressed" : "mouseReleased",
            ...point,
            button: "left",
            clickCount,
            timestamp,
          }));
    }
    await user.rest();
  }
}

async function sharedLink(user) {
  await user.press("Share");
  const link = await user.field("Link").inputValue();
  await user.page.keyboard.press("Escape");
  return link;
}

for (const [hand, options] of Object.entries({ mouse: {}, finger: { ...phone, deviceScaleFactor: 1 } })) {
  test(`a ${hand}'s double tap picks a door and no more, and counts two hands on a counter`, async () => {
    const user = await User.visit(browser, `${site.url}#scene=doors-play&seed=7`, options);
    await doubleTap(user, "Door 1");
    assert.match(await user.text("h1"), /switch/i);
    await doubleTap(user, /^Switch/);
    assert.match(await user.text("h1"), /You won/);
    await user.button("Play again").press("Enter");
    await user.open("scene=vote");
    await doubleTap(user, "Votes for No difference, more");
    await user.addressHas("hands=0,0,2");
    await doubleTap(user, "More");
    assert.equal(await user.page.getByRole("dialog").getAttribute("aria-label"), "More");
    assert.deepEqual(user.errors, []);
    await user.close();
  });
}

test("a link says that it replaced the program, which outlives Undo, Redo and a reload", async () => {
  const user = await User.visit(browser, `${site.url}#scene=own-play`);
  const editor = user.field("Your program");
  await editor.fill(mine);
  await user.open(linkTo("def trial(): return 5"));
  await user.told(/replaced the program/);
  await user.press("Undo", "Redo");
  await user.reload();
  assert.equal(await editor.inputValue(), "def trial(): return 5");
  await user.press("Undo");
  await user.rest();
  assert.equal(await editor.inputValue(), mine);
  await user.close();
});

test("Share keeps the page's query, and sends the editor's text with its mistake", async () => {
  const user = await User.visit(browser, `${site.url}?course=7&x=%20#scene=own-play`);
  assert.match(settingsIn(await sharedLink(user)).get("source"), /def /);
  await user.field("Your program").fill("def trial(:");
  const link = await sharedLink(user);
  assert.ok(link.startsWith(`${site.url}?course=7&x=%20#`), link);
  const friend = await User.visit(browser, link);
  assert.equal(await friend.field("Your program").inputValue(), "def trial(:");
  await friend.page.locator(".editor .marked").waitFor();
  await Promise.all([user.close(), friend.close()]);
});

test("a lesson's address and Share hold no answer until Reveal", async () => {
  const user = await User.visit(browser, `${site.url}#scene=pi`);
  const lesson = `title = "T"\n[[step]]\ntitle = "V"\nscene = "vote"\n[[step.question]]\ntext = "Which?"\nchoices = ["A", "B"]\nright = 2\nanswer = "Secret"\n`;
  await user.drop("quiz.toml", `format = 1\n${lesson}`);
  await user.addressHas("ask=Which");
  for (const link of [user.page.url(), await sharedLink(user)]) assert.doesNotMatch(link, /right=|Secret/);
  await user.reload();
  await user.page.keyboard.press("F2");
  await user.addressHas("why=Secret");
  await user.close();
});

for (const isGranted of [false, true]) {
  test(`an edit asks for lasting storage, and ${isGranted ? "needs no file if" : "offers a file unless"} that is granted`, async () => {
    const user = await User.visit(browser, `${site.url}#scene=own-play`, {}, (page) =>
      page.addInitScript((answer) => {
        window.timesAsked = 0;
        navigator.storage.persisted = async () => false;
        navigator.storage.persist = async () => (++window.timesAsked, answer);
      }, isGranted),
    );
    const timesAsked = () => user.page.evaluate(() => window.timesAsked);
    await user.rest();
    assert.deepEqual([await timesAsked(), await user.button("Save a copy").count()], [0, 0]);
    for (const text of [`${mine}#`, mine]) await user.field("Your program").fill(text);
    await user.rest();
    assert.deepEqual([await timesAsked(), await user.button("Save a copy").count()], [1, isGranted ? 0 : 1]);
    if (!isGranted) {
      const saved = async () => {
        const [download] = await Promise.all([user.page.waitForEvent("download"), user.press("Save a copy")]);
        await user.told(/among your downloads/);
        return readFileSync(await download.path(), "utf8");
      };
      assert.equal(await saved(), mine);
      await user.open("scene=doors-class");
      await user.paste("Red\t14\t20\t6\t20");
      const table = await saved();
      await user.press("Clear");
      await user.drop("class.csv", table);
      await user.button("Save a copy").waitFor();
      assert.deepEqual((await user.counts())[1].slice(0, 3), ["Red", "14", "20"]);
    }
    await user.close();
  });
}

test("a frame that may not download is not told that it has saved", async () => {
  site.replaced.set(
    "course.html",
    `<iframe src="index.html#scene=own-play" width="1000" height="640" sandbox="allow-scripts allow-same-origin"></iframe>`,
  );
  const page = await browser.newPage({ reducedMotion: "reduce", serviceWorkers: "block" });
  await page.goto(`${site.url}course.html`);
  const user = new User(page, await (await page.$("iframe")).contentFrame());
  await user.ready();
  await user.press("Save…");
  await user.told(/tab of its own/);
  assert.doesNotMatch(await user.text("#notice"), /Saved/);
  await page.close();
});

test("Ctrl+P opens Print and never the browser's, even from the editor", async () => {
  const user = await User.visit(browser, `${site.url}#scene=own-play`);
  await user.page.evaluate(() => addEventListener("keydown", (event) => (window.isTaken = event.defaultPrevented)));
  await user.field("Your program").focus();
  for (let presses = 0; presses < 2; ++presses) {
    await user.page.keyboard.press("Control+p");
    await user.page.getByRole("dialog", { name: "Print" }).waitFor();
    assert.ok(await user.page.evaluate(() => window.isTaken));
  }
  await user.close();
});
