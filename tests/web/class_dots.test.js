// A pair finds itself among the class's dots, with a finger or with keys, and a screen reader hears it.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, phone, serve, User } from "./support.js";

const [browser, site] = await Promise.all([launch(), serve()]);
after(() => browser.close().then(site.close));

async function classOfTwo(options) {
  const user = await User.visit(browser, `${site.url}#scene=doors-class`, options);
  await user.drop("class.csv", "group,switch wins,switch games,stay wins,stay games\nAna,20,20,6,20\nBo,12,20,9,20\n");
  await user.told(/2 groups/);
  await user.rest();
  return user;
}

const headlineIs = (user, pattern) =>
  user.page.locator("#headline").filter({ hasText: pattern }).waitFor({ state: "attached" });

test("Enter and the arrows on a lane go through the pairs", async () => {
  const user = await classOfTwo();
  await user.button("Go through the groups: Switching").focus();
  for (const [key, headline] of [
    ["Enter", /^Ana\s· Switching: 20\sof\s20/],
    ["ArrowRight", /^Bo\s· /],
    ["ArrowLeft", /^Ana\s· /],
    ["ArrowLeft", /^Across 2 groups/],
  ]) {
    await user.page.keyboard.press(key);
    await headlineIs(user, headline);
  }
  assert.deepEqual(user.errors, []);
  await user.close();
});

test("a tap on a dot names its pair", async () => {
  const user = await classOfTwo({ ...phone, deviceScaleFactor: 1 });
  const { x, y, width, height } = await user.button("Go through the groups: Switching").boundingBox();
  await user.page.touchscreen.tap(x + width - 18, y + height - 14);
  await headlineIs(user, /^Ana\s· /);
  await user.close();
});
