// The presenter's view in a second window of the browser, and on a phone.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, phone, serve, User } from "./support.js";

const [browser, site] = await Promise.all([launch(), serve()]);
after(() => browser.close().then(site.close));

const reads = (user, pattern) => user.scope.getByText(pattern).first().waitFor({ state: "attached" });

test("a second window follows the lesson, turns it, and outlives a reload of either", async () => {
  const user = await User.visit(browser, `${site.url}#scene=doors-play`);
  await user.press("Start the lesson", /^Steps:/, "Notes…");
  const [popup] = await Promise.all([user.page.waitForEvent("popup"), user.press("In a second window")]);
  const notes = new User(popup);
  await notes.press("Show the notes");
  await reads(notes, /The answer: Switch/);
  await popup.keyboard.press("PageDown");
  await user.button(/^Steps: 2\//).waitFor();
  await reads(notes, /^Step 2 of/);

  await user.reload();
  await notes.reload();
  await notes.press("Show the notes", "Step before");
  await user.button(/^Steps: 1\//).waitFor();
  assert.deepEqual([...user.errors, ...notes.errors], []);
  await user.close();
});

test("a phone keeps its step of the notes over a reload", async () => {
  const user = await User.visit(browser, `${site.url}#notes=1&lesson=doors`, { ...phone, deviceScaleFactor: 1 });
  await user.press("Next step");
  await user.addressHas("notes=2");
  await user.reload();
  await reads(user, /Let volunteers call/);
  assert.deepEqual(user.errors, []);
  await user.close();
});
