// Experiments in Python, in the page.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { launch, monty, scratch, serve, User } from "./support.js";

const [browser, site] = await Promise.all([launch(), serve()]);
after(() => browser.close().then(site.close));

test("the editor indents, marks a mistake, keeps its text, and runs as the desktop does", async () => {
  const user = await User.visit(browser, `${site.url}#scene=own-simulate&seed=7`);
  const editor = user.field("Your program");
  await editor.fill("from random import gauss");
  await user.page.keyboard.type("\ndef trial():\nreturn round(gauss(0, 2) +");
  await user.page.locator(".editor .marked").filter({ hasText: "return" }).waitFor();
  await user.reload();
  await editor.press("Control+End");
  await user.page.keyboard.type(" 1)");
  const source = "from random import gauss\ndef trial():\n    return round(gauss(0, 2) + 1)";
  assert.equal(await editor.inputValue(), source);
  await user.addressHas("gauss");
  assert.equal(await user.page.locator(".editor .keyword").count(), 4);

  writeFileSync(path.join(scratch, "bell.py"), source);
  const { outcomes } = JSON.parse(monty("simulate", "bell.py", "--seed=7", "--trials=10000", "--json"));
  const cells = (await user.counts()).flat();
  for (const { count } of outcomes) assert.ok(cells.includes(String(count)), `${count} among ${cells}`);
  assert.deepEqual(user.errors, []);
  await user.close();
});

test("quick typing loses nothing, and a link's program outlasts a reload whatever was typed before", async () => {
  const user = await User.visit(browser, `${site.url}#scene=own-play`);
  const editor = user.field("Your program");
  await editor.fill("\n# end");
  await editor.press("Control+Home");
  await editor.evaluate(() => [..."# start"].forEach((letter) => document.execCommand("insertText", false, letter)));
  await user.rest();
  assert.equal(await editor.inputValue(), "# start\n# end");
  await user.open(`scene=own-play&source=${encodeURIComponent("def trial(): return 5")}`);
  await user.reload();
  assert.equal(await editor.inputValue(), "def trial(): return 5");
  await user.close();
});

test("a link with a program that never ends is explained, and the page goes on", async () => {
  const source = encodeURIComponent("def trial():\n    n = 0\n    while True:\n        n += 1\n");
  const user = await User.visit(browser, `${site.url}#scene=own-simulate&source=${source}`);
  await user.page.keyboard.press("End");
  await user.page.locator(".editor .marked").waitFor();
  await user.press("All experiments", "Doors", "Door 1");
  await user.addressHas("play=1");
  await user.close();
});

test("a batch of homework is marked, and its marks are those of `monty check`", async () => {
  const start = "from random import randint\ndef montynever():\n    return randint(1, 3) == 1\ndef montyalways():\n";
  const files = Object.entries({
    "right.py": `${start}    return randint(1, 3) != 1\n`,
    "half.py": `${start}    return randint(1, 2) == 1\n`,
  }).map(([name, text]) => (writeFileSync(path.join(scratch, name), text), path.join(scratch, name)));
  const user = await User.visit(browser, site.url);
  await user.choose(files, "More", "Mark homework…");
  await user.page.getByText("1 of 2 passed").waitFor({ state: "attached" });
  const [download] = await Promise.all([user.page.waitForEvent("download"), user.press("Save as CSV")]);
  let native;
  try {
    monty("check", "right.py", "half.py", "--excel");
  } catch (failed) {
    native = failed.stdout;
  }
  assert.equal(readFileSync(await download.path(), "utf8"), native);

  await user.press("Close");
  await user.reload();
  await user.press("More", "Mark homework…");
  await user.page.getByText("half.py fails").waitFor({ state: "attached" });
  await user.close();
});
