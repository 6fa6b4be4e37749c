// Everything that the window does, done in the page, and compared with what the desktop's program gives.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { countPixels, data, launch, monty, scratch, serve, shareDiffering, User } from "./support.js";

const [browser, site] = await Promise.all([launch(), serve()]);
after(() => browser.close().then(site.close));

const visit = (link, options) => User.visit(browser, `${site.url}#${link}`, options);
const read = (file) => readFileSync(path.resolve(scratch, file));
const isMagenta = (red, green, blue) => red > 235 && green < 25 && blue > 235;

function nativeRows(link) {
  const { scene, ...settings } = Object.fromEntries(new URLSearchParams(link));
  monty("render", scene, ...Object.entries(settings).map(([name, value]) => `--${name}=${value}`), "-o", "native.csv");
  return read("native.csv")
    .toString()
    .trim()
    .split("\n")
    .map((line) => line.split(","));
}

test("a seed gives the counts that it gives on the desktop", async () => {
  const user = await visit("");
  for (const link of [
    "scene=doors-simulate&trials=1e7&seed=7",
    "scene=doors-simulate&host=ignorant&trials=1e6&seed=7",
    "scene=doors-simulate&doors=100&cars=3&opened=50&strategies=switch,stay,random&trials=1e5&seed=text",
    "scene=doors-simulate&host=biased&bias=1/3&priors=1/2,3/10,1/5&trials=1e5&seed=18446744073709551615",
    "scene=buffon&length=2.5&trials=1e5&seed=7",
    "scene=pi&trials=1e6&seed=7",
    "scene=area&curve=e^-x*sin(3x)&trials=1e5&seed=7",
    ...["medical-test", "boxes", "prisoners", "birthday", "dice", "streaks", "galton", "ruin", "builder"].map(
      (name) => `scene=${name}&trials=500&seed=7`,
    ),
    "scene=doors-samples&trials=200&seed=7",
    "scene=doors-sceptic&seed=7",
    "scene=pi&method=halton&trials=1e5&seed=7",
    "scene=pi&method=leibniz&trials=1e5&seed=7",
    "scene=rps-simulate&players=learner,markov&trials=300&seed=7",
  ]) {
    await user.open(`${link}&show-answers`);
    await user.page.keyboard.press("End");
    const [headings, ...rows] = await user.counts();
    const native = nativeRows(link);
    assert.deepEqual([headings, ...rows], [native[0], ...native.slice(-rows.length)], link);
  }
  assert.deepEqual(user.errors, []);
  await user.close();
});

test("every format downloads, and figures saved by either open in the other", async () => {
  const user = await visit("scene=doors-simulate&trials=500&seed=7&size=640x360&show-answers");
  await user.page.keyboard.press("End");
  const counts = await user.counts();
  for (const format of ["PNG", "SVG", "PDF"]) {
    monty("render", await user.download(format), "-o", "again.csv");
    assert.equal(read("again.csv").toString().trim().split("\n").at(-1), counts.at(-1).join(","));
  }
  const saved = path.join(scratch, "monty-doors-simulate-7.png");
  monty("render", saved, "-o", "again.png");
  assert.ok(shareDiffering(PNG.sync.read(read(saved)), PNG.sync.read(read("again.png"))) < 0.005);
  assert.equal(
    read(await user.download("GIF"))
      .subarray(0, 6)
      .toString(),
    "GIF89a",
  );
  assert.match(read(await user.download("CSV")).toString(), /^\ufefftrials,/);

  monty("render", "pi", "--seed=3", "--trials=777", "-o", "dots.png");
  await user.choose(path.join(scratch, "dots.png"), "More", "Open a file…");
  await user.told(/Opened/);
  assert.equal((await user.counts())[1][0], "777");
  await user.drop("old.svg", read(path.join(data, "figures/format-1.svg")));
  await user.told(/Opened 'old.svg'/);
  await user.close();
});

test("the picture can be copied", async () => {
  const user = await visit("scene=circle", { permissions: ["clipboard-read", "clipboard-write"] });
  await user.press("Save picture", "Copy");
  await user.told(/Copied the picture/);
  const size = await user.page.evaluate(async () => {
    let item;
    while (!item?.types.includes("image/png")) [item] = await navigator.clipboard.read().catch(() => []);
    const { width, height } = await createImageBitmap(await item.getType("image/png"));
    return [width, height];
  });
  assert.deepEqual(size, [1280, 720]);
  await user.close();
});

test("own pictures come by drop or chooser, are kept, and a bad one leaves them", async () => {
  const user = await visit("scene=doors-play&seed=7&play=1");
  assert.equal(countPixels(await user.screenshot(), isMagenta), 0);
  await user.drop(
    "goat.svg",
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><rect width="2" height="2" ' +
      'fill="url(#late)"/><linearGradient id="late"><stop stop-color="#f0f"/></linearGradient></svg>',
  );
  await user.told(/your goat/);
  await user.drop("goat.png", read(path.join(data, "pictures/doors-truncated.png")));
  await user.told(/PNG file is damaged/);
  await user.reload();
  assert.ok(countPixels(await user.screenshot(), isMagenta) > 2000);

  await user.drop("car.webp", read(path.join(data, "pictures/quarters.webp")));
  await user.told(/your car/);
  await user.drop("car.tif", read(path.join(data, "pictures/quarters.tif")));
  await user.told(/TIFF, which this browser cannot read/);
  await user.choose(path.join(data, "pictures/doors-arched.jpg"), "More", "Your own pictures…", "Choose…");
  await user.addressHas("doors=4");
  await user.close();
});

test("the table, the settings, the lesson's step and the votes survive a reload", async () => {
  const user = await visit("scene=doors-class");
  await user.paste("Größe 山羊\t14\t20\t6\t20");
  await user.field("Row 2, group").fill("Blue");
  for (const text of ["", "9", "10"]) await user.page.keyboard.type(`${text}\n`);
  await user.press("More", "Dark theme", "Start the lesson", "Carry on with Class 1");
  await user.open("scene=doors-vote&votes=5,8,15");
  const votes = await user.counts();
  await user.press("Next step", "Door 1", /^Stay/, "Next step");
  await user.addressHas("scene=doors-class");
  await user.reload();

  await user.button(/^Steps: 3\//).waitFor();
  assert.equal(await user.page.locator("html").getAttribute("class"), "dark");
  assert.equal(await user.field("Row 1, group").inputValue(), "Größe 山羊");
  assert.equal(await user.field("Row 2, Switch games").inputValue(), "10");
  await user.press("Step before", "Step before");
  assert.deepEqual(await user.counts(), votes);

  const other = new User(await user.page.context().newPage());
  await other.page.goto(`${site.url}#scene=doors-class`);
  await other.button("Start the lesson").waitFor();
  await other.field("Row 3, group").fill("Green");
  await user.press("Class");
  assert.equal(await user.field("Row 3, group").inputValue(), "Green");
  await user.close();
});

test("the address follows the screen, and a reload keeps the run", async () => {
  const user = await visit("scene=doors-simulate&seed=7");
  await user.field("Games").fill("1234");
  await user.page.keyboard.press("Enter");
  await user.addressHas("trials=1234");
  await user.press("Reveal");
  await user.addressHas("show-answers");
  await user.page.keyboard.press("End");
  const counts = await user.counts();
  assert.equal(counts[1][0], "1234");
  await user.reload();
  assert.deepEqual(await user.counts(), counts);
  await user.close();
});

test("Share gives a code with answers hidden and no seed, unless the teacher says otherwise", async () => {
  const user = await visit("scene=doors-play&doors=5&seed=7&play=1&show-answers");
  const scanned = async () => {
    const { data: pixels, width, height } = await user.screenshot();
    return jsQR(new Uint8ClampedArray(pixels), width, height).data;
  };
  await user.press("Share");
  assert.equal(await scanned(), `${site.url}#scene=doors-play&doors=5`);
  for (const name of ["Show the answers", "The same seed for everyone"]) {
    await user.page.getByRole("checkbox", { name }).check();
  }
  assert.equal(await scanned(), `${site.url}#scene=doors-play&doors=5&seed=7&show-answers`);
  assert.equal(await user.field("Link").inputValue(), await scanned());
  await user.close();
});

test("lines that students hand in count once, in the page and in `monty pool`", async () => {
  const user = await visit("");
  const handIn = async (name, link) => {
    await user.open(`scene=doors-play&${link}`);
    await user.press("Hand in");
    await user.field("Your name").fill(name);
    await user.rest();
    const line = await user.field("Your line").inputValue();
    await user.press("Close");
    return line;
  };
  const first = await handIn("Student A", "seed=1&play=1,switch,2,switch,3,stay");
  const second = await handIn("Ученик Б", "seed=2&play=1,stay");
  const other = await handIn("Student C", "seed=3&doors=4&play=1,stay");
  const chat = `here: ${first}\nthanks!\n"${second}"\n${first}\n${other}\n${second.replace("/1", "/7")}`;
  await user.open("scene=doors-class&doors=3");
  await user.paste(chat);
  await user.told(/Student C/);
  await user.paste(chat);
  const rows = (await user.counts()).slice(1, 3);
  assert.deepEqual(
    rows.map((row) => [row[0], row[2], row[4]]),
    [
      ["Student A", "2", "1"],
      ["Ученик Б", "0", "1"],
    ],
  );

  writeFileSync(path.join(scratch, "chat.txt"), chat);
  const { total } = JSON.parse(monty("pool", "chat.txt", "--json"));
  assert.deepEqual([total.switch.games, total.stay.games], [2, 2]);
  await user.close();
});

test("a letter that no font has is warned of", async () => {
  const user = await visit("scene=doors-class");
  await user.paste("قبيلة\t1\t2\t1\t2");
  await user.told(/^Added قبيلة$/);
  await user.paste("A\u{10fff0}\t1\t2\t1\t2");
  await user.told(/font/);
  await user.close();
});

test("the teacher can say which column is which", async () => {
  const user = await visit("");
  await user.drop("r.csv", "strategy,result,Anzahl\nswitch,win,13\nswitch,lose,7\nstay,win,6\nstay,lose,14\n");
  await user.page.getByRole("combobox", { name: /Anzahl/ }).selectOption({ index: 6 });
  await user.press("Read the table");
  assert.deepEqual((await user.counts())[1].slice(1, 5), ["13", "20", "6", "20"]);
  await user.close();
});
