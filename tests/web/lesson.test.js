// Lessons in the page: their paper, and a link for home.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { after, test } from "node:test";
import { launch, monty, phone, scratch, serve, User } from "./support.js";

const [browser, site] = await Promise.all([launch(), serve()]);
after(() => browser.close().then(site.close));

const textOf = (file) => execFileSync("pdftotext", [path.resolve(scratch, file), "-"], { encoding: "utf8" });

test("the page prints the worksheet that the desktop prints", async () => {
  const user = await User.visit(browser, site.url);
  await user.press("More", /^Print/);
  const [download] = await Promise.all([user.page.waitForEvent("download"), user.press("Save PDF")]);
  await download.saveAs(path.join(scratch, "page.pdf"));
  execFileSync("qpdf", ["--check", path.join(scratch, "page.pdf")]);
  monty("worksheet", "doors", "-o", "desktop.pdf");
  assert.equal(textOf("page.pdf"), textOf("desktop.pdf"));
  await user.close();
});

test("letters from the browser's own fonts can be selected in a PDF", async () => {
  const user = await User.visit(browser, `${site.url}#scene=circle&title=${encodeURIComponent("Աստղ π")}`);
  const file = await user.download("PDF");
  execFileSync("qpdf", ["--check", file]);
  assert.match(textOf(file), /Աստղ π/);
  await user.close();
});

test("a student at home keeps the step over a reload, and in a new tab", async () => {
  const user = await User.visit(browser, `${site.url}#lesson=evidence`, { ...phone, deviceScaleFactor: 1 });
  await user.press("Next step");
  await user.button(/2\//).waitFor();
  await user.reload();
  await user.button(/2\//).waitFor();
  await user.addressHas("lesson=evidence");
  await user.page.evaluate(() => sessionStorage.clear());
  await user.reload();
  await user.told(/Carrying on/);
  await user.button(/2\//).waitFor();
  assert.deepEqual(user.errors, []);
  await user.close();
});

test("on a phone the way on stays under the thumb", async () => {
  const user = await User.visit(browser, `${site.url}#lesson=doors`, { ...phone, deviceScaleFactor: 1 });
  const first = await user.button("Next step").boundingBox();
  // The second step is a game, which takes three presses to play and leave.
  for (const step of [2, 2, 2, 3]) {
    await user.rest();
    await user.press("Next step");
    await user.button(new RegExp(`${step}/`)).waitFor();
    assert.deepEqual(await user.button("Next step").boundingBox(), first);
  }
  await user.close();
});

test("a student's answer stays fixed over a reload, and neither Back nor a key ends the lesson", async () => {
  const user = await User.visit(browser, `${site.url}#lesson=evidence`, { ...phone, deviceScaleFactor: 1 });
  const answers = user.button(/^Answer /);
  await answers.first().click();
  await user.press("Next step");
  await user.button(/2\//).waitFor();
  await user.press("Reveal");
  await user.button("Hide").waitFor();
  await user.reload();
  await user.page.goBack();
  await user.button(/1\//).waitFor();
  await user.rest();
  await answers.last().click();
  await user.told(/fixed/);
  await user.page.keyboard.press("F4");
  await user.told(/not part of this lesson/);
  await user.addressHas("lesson=evidence");
  assert.deepEqual(user.errors, []);
  await user.close();
});
