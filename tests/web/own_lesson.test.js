// A lesson that is written in the page, in two tabs.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, serve, User } from "./support.js";

const [browser, site] = await Promise.all([launch(), serve()]);
after(() => browser.close().then(site.close));

async function write(user, name, text) {
  await user.field(name).fill(text);
  await user.field(name).press("Enter");
  await user.rest();
}

test("a refused number stays as it was typed, and is kept once it has its program", async () => {
  const user = await User.visit(browser, `${site.url}#scene=home`);
  await user.press("Lessons", "New lesson", "Add more…", "A number question");
  const number = "The number that answers question 1";
  await write(user, number, "{chance(6)}");
  await user.button("Take it back").waitFor();
  assert.equal(await user.field(number).inputValue(), "{chance(6)}");
  await user
    .field("Python, in place of the experiment")
    .fill("import random\ndef trial():\n    return random.randint(1, 6)\n");
  await user.page.getByText("1/6", { exact: true }).waitFor({ state: "attached" });
  await user.reload();
  await user.press(/^Steps/, "Edit A question");
  assert.equal(await user.field(number).inputValue(), "{chance(6)}");
  assert.deepEqual(user.errors, []);
  await user.close();
});

test("two tabs keep each other's edits", async () => {
  const one = await User.visit(browser, `${site.url}#scene=home`);
  await one.press("Lessons", "New lesson");
  await one.rest();
  const other = new User(await one.page.context().newPage());
  await other.page.goto(`${site.url}#scene=home`);
  await other.ready();
  await other.press("Lessons", /^My lesson/, /^Steps/);
  await write(other, "Subtitle", "From the second tab");
  await write(one, "What each pair needs", "two dice");
  await other.reload();
  await other.press(/^Steps/);
  assert.equal(await other.field("Subtitle").inputValue(), "From the second tab");
  assert.equal(await other.field("What each pair needs").inputValue(), "two dice");
  await one.close();
});

test("Tab or a click leads from a changed field into the next", async () => {
  const user = await User.visit(browser, `${site.url}#scene=home`);
  await user.press("Lessons", "New lesson", "Edit A vote");
  const { keyboard } = user.page;
  await user.field("Choice 1").fill("Stay");
  await keyboard.press("Tab");
  await keyboard.type("Switch");
  await user.field("Choice 3").click();
  await keyboard.type("Same");
  await keyboard.press("Tab");
  await keyboard.type("Unsure");
  await user.press("Done", "Edit A vote");
  for (const [index, text] of ["Stay", "Switch", "Same", "Unsure"].entries())
    assert.equal(await user.field(`Choice ${index + 1}`).inputValue(), text);
  assert.deepEqual(user.errors, []);
  await user.close();
});
