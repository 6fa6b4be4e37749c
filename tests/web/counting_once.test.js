// What a reload must not lose of a student's games or a teacher's table.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, serve, User } from "./support.js";

const [browser, site] = await Promise.all([launch(), serve()]);
after(() => browser.close().then(site.close));

const visit = (link) => User.visit(browser, `${site.url}#${link}`);

test("a reload in another scene keeps the games and their sitting", async () => {
  const user = await visit("scene=doors-play&seed=7&play=1,switch,2,stay");
  const handIn = async () => {
    await user.press("Hand in");
    await user.field("Your name").fill("Ana");
    await user.rest();
    const line = await user.field("Your line").inputValue();
    await user.press("Close");
    return line;
  };
  const line = await handIn();
  assert.match(line, /^MONTY1 Ana/);
  await user.press("Simulate");
  await user.addressHas("doors-simulate");
  await user.reload();
  await user.press("Play");
  assert.equal(await handIn(), line);
  await user.close();
});

test("Enter after Games each leads into the table, and a reload keeps the number", async () => {
  const user = await visit("scene=doors-class");
  await user.field("Games each").pressSequentially("20");
  await user.page.keyboard.press("Enter");
  await user.field("Row 1, group").and(user.page.locator(":focus")).waitFor();
  await user.reload();
  assert.equal(await user.field("Games each").inputValue(), "20");
  await user.close();
});
