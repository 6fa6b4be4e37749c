// Files that are not in UTF-8, which the browser decodes.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, serve, User } from "./support.js";

const [browser, site] = await Promise.all([launch(), serve()]);
after(() => browser.close().then(site.close));

const table = (name) => `group,switch wins,switch games\n${name},13,20\n`;
const firstName = async (user) => (await user.counts())[1][0];

test("one press names a file's encoding, and a byte-order mark needs none", async () => {
  const user = await User.visit(browser, site.url);
  await user.drop("a.csv", Buffer.from(table("\xcf\xe0\xf0\xe0 1"), "latin1"));
  await user.press("Cyrillic: Пара 1");
  assert.equal(await firstName(user), "Пара 1");
  await user.drop("b.csv", Buffer.from(table("\x8e\x52\x93\x63"), "latin1"));
  await user.press("Japanese: 山田");
  assert.equal(await firstName(user), "山田");
  await user.drop("c.csv", Buffer.from(`\ufeff${table("Zoë")}`, "utf16le"));
  await user.told(/c\.csv/);
  assert.equal(await firstName(user), "Zoë");
  await user.close();
});
