// Classes in a browser: reloads, tabs, the file of everything, and Back.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch, serve, User } from "./support.js";

const [browser, site] = await Promise.all([launch(), serve()]);
after(() => browser.close().then(site.close));

const hands = async (user) => (await user.counts()).slice(1).reduce((sum, row) => sum + Number(row[1]), 0);
const vote = (user) => user.press("Votes for No difference, more");

async function travel(user, way, scene) {
  await user.page.evaluate((steps) => history.go(steps), way);
  await user.addressHas(`scene=${scene}`);
  await user.rest();
}

test("each tab keeps its class through a reload, and one file takes them to another browser", async () => {
  const user = await User.visit(browser, `${site.url}#scene=doors-vote`);
  await user.drop("goat.svg", `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>`);
  await vote(user);
  const tab = new User(await user.page.context().newPage());
  await tab.page.goto(`${site.url}#scene=doors-vote`);
  await tab.ready();
  await tab.press("Next class");
  for (const [each, name, count] of [
    [tab, "Class 2", 0],
    [user, "Class 1", 1],
  ]) {
    await each.page.bringToFront();
    await each.reload();
    await each.button(`Classes: ${name}`).waitFor();
    assert.equal(await hands(each), count);
  }

  await user.press("Classes: Class 1");
  await user.field("Name of class 1").fill("7Ä");
  const [download] = await Promise.all([user.page.waitForEvent("download"), user.press("Save everything")]);
  const other = await User.visit(browser, `${site.url}#scene=doors-vote`);
  await other.drop(download.suggestedFilename(), readFileSync(await download.path()));
  await other.told(/2 classes, 1 day of results and 1 picture/);
  await other.reload();
  await other.button("Classes: 7Ä").waitFor();
  assert.equal(await hands(other), 1);
  assert.deepEqual([...user.errors, ...other.errors], []);
  await Promise.all([user.close(), other.close()]);
});

test("a reload at any moment after typing keeps the lesson and what was typed", async () => {
  const user = await User.visit(browser, `${site.url}#scene=doors-vote`);
  await user.page.keyboard.press("PageDown");
  // The address catches up with the typing while the slow server is still answering.
  await user.page.route(site.url, (route) => setTimeout(() => route.continue(), 600));
  await user.page.keyboard.type("5\n8\n15");
  await user.page.reload();
  await user.ready();
  await user.button(/^Steps: 1\//).waitFor();
  assert.equal(await hands(user), 28);

  await user.page.evaluate(() => history.replaceState(null, ""));
  await user.reload();
  await user.button(/^Steps: 1\//).waitFor();
  await user.close();
});

test("Back goes back a scene with its games, and in a lesson a step", async () => {
  const user = await User.visit(browser, `${site.url}#scene=doors-play&seed=7`);
  await user.press("Door 1", /^Switch/, "Simulate", "Predict");
  await travel(user, -1, "doors-simulate");
  await travel(user, -1, "doors-play");
  assert.match(await user.text("h1"), /You won/);
  await travel(user, 2, "doors-vote");

  await user.page.keyboard.press("PageDown");
  await vote(user);
  await user.press("Next step");
  await travel(user, -1, "doors-vote");
  await user.button(/^Steps: 1\//).waitFor();
  assert.equal(await hands(user), 1);
  assert.deepEqual(user.errors, []);
  await user.close();
});
