// The site as a host serves it, and what it does when things go wrong.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { built, launch, serve, shareDiffering, User } from "./support.js";

const [browser, site] = await Promise.all([launch(), serve()]);
after(() => browser.close().then(site.close));

const program = readdirSync(built).find((name) => name.endsWith(".wasm"));

async function playOneGame(user) {
  await user.press("Door 1", /^Switch/);
  await user.rest();
  assert.match(await user.text("h1"), /You won/);
}

test("it plays from a subfolder and asks nothing of anywhere else", async () => {
  const asked = [];
  const user = await User.visit(browser, site.url, {}, (page) => page.on("request", (each) => asked.push(each.url())));
  await playOneGame(user);
  assert.deepEqual(
    asked.filter((url) => !url.startsWith(site.url) && !/^(data|blob):/.test(url)),
    [],
  );
  assert.deepEqual(user.errors, []);
  await user.close();
});

test("the single file plays from a disk", async () => {
  const user = await User.visit(browser, pathToFileURL(path.join(built, "monty.html")).href, { offline: true });
  await playOneGame(user);
  await user.press("Share");
  await user.field("Site").waitFor();
  await user.close();
});

for (const [file, sandbox] of [
  ["index.html", ""],
  ["monty.html", 'sandbox="allow-scripts"'],
]) {
  test(`${file} plays in a frame`, async () => {
    site.replaced.set("course.html", `<iframe src="${file}" width="900" height="600" ${sandbox}></iframe>`);
    const page = await browser.newPage({ reducedMotion: "reduce" });
    await page.goto(`${site.url}course.html`);
    const user = new User(page, await (await page.$("iframe")).contentFrame());
    await user.ready();
    await playOneGame(user);
    await page.close();
  });
}

test("after one visit it can be installed, works offline, and takes a new version only whole", async () => {
  const own = await serve();
  const user = await User.visit(browser, own.url, { serviceWorkers: "allow" });
  await user.page.waitForFunction(() => navigator.serviceWorker.controller);
  const session = await user.page.context().newCDPSession(user.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  const version = async () => (await user.reload(), user.page.locator("#program").getAttribute("data-file"));
  own.isDown = true;
  assert.equal(await version(), program);
  await playOneGame(user);

  const renamed = (name) => readFileSync(path.join(built, name), "utf8").replaceAll(program, "monty-new.wasm");
  own.isDown = false;
  own.replaced.set("index.html", renamed("index.html"));
  assert.equal(await version(), program, "the new page's program has not been uploaded yet");
  own.replaced.set("monty-new.wasm", readFileSync(path.join(built, program)));
  own.replaced.set("worker.js", renamed("worker.js").replace(/version:"\w+"/, 'version:"new"'));
  assert.equal(await version(), "monty-new.wasm");
  await user.page.evaluate(async () => {
    await (await navigator.serviceWorker.getRegistration()).update();
    const isReplaced = async () => (await caches.keys()).every((name) => name.endsWith(" new"));
    while (!(await isReplaced())) await new Promise((resolve) => setTimeout(resolve, 100));
  });
  own.isDown = true;
  assert.equal(await version(), "monty-new.wasm");
  assert.equal(await user.page.locator("body").getAttribute("class"), "running");
  await user.close();
  own.close();
});

test("without WebGL 2 it says so", async () => {
  const user = await User.visit(browser, site.url, {}, (page) =>
    page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null)),
  );
  assert.match(await user.page.getByRole("alert").innerText(), /needs WebGL 2/);
  await user.close();
});

test("a lost context comes back with the same picture and the same game", async () => {
  const user = await User.visit(browser, `${site.url}#scene=doors-play&seed=7&play=1`);
  const before = await user.screenshot();
  await user.page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    const switcher = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const event = (name) => new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve)));
    await Promise.all([event("webglcontextlost"), switcher.loseContext()]);
    await Promise.all([event("webglcontextrestored"), switcher.restoreContext()]);
  });
  assert.equal(shareDiffering(before, await user.screenshot()), 0);
  await user.press(/^Switch/);
  await user.addressHas("play=1,switch");
  await user.close();
});

const storageFaults = {
  blocked: () => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};
for (const [fault, script] of Object.entries(storageFaults)) {
  test(`with storage ${fault} it works, and says that it cannot keep the table`, async () => {
    const user = await User.visit(browser, `${site.url}#scene=doors-class`, {}, (page) => page.addInitScript(script));
    await user.paste("Red\t14\t20\t6\t20");
    await user.told(/cannot keep the class's table/);
    assert.deepEqual((await user.counts())[1].slice(0, 3), ["Red", "14", "20"]);
    assert.deepEqual(user.errors, []);
    await user.close();
  });
}

test("a damaged link names its setting over a working app, and a link's text stays text", async () => {
  const user = await User.visit(browser, `${site.url}#scene=doors-simulate&doors=2`);
  await user.told(/doors '2'/);
  await playOneGame(user);
  for (const [link, named] of [
    ["scene=pi&seed=%E0%A", /seed/],
    ["scene=pi&colour=red", /colour/],
    ["scene=x", /'x'/],
    ["scene=doors-play&goat-picture=goat.png", /goat-picture/],
    ["scene=pi&format=2", /newer Monty/],
  ]) {
    await user.open(link);
    await user.told(named);
  }
  const markup = "<img src=x onerror=alert(1)><b>&amp;";
  await user.open(`scene=pi&title=${encodeURIComponent(markup)}`);
  assert.equal(await user.text("h1"), markup);
  await user.open(`scene=${encodeURIComponent(markup)}`);
  await user.told(/<img src=x/);
  assert.equal(await user.page.locator("main img, main b").count(), 0);
  await user.close();
});

test("idle, it draws nothing", async () => {
  const user = await User.visit(browser, site.url);
  await user.rest();
  const draws = await user.page.evaluate(async () => {
    let count = 0;
    WebGL2RenderingContext.prototype.clear = () => ++count;
    for (let frame = 0; frame < 40; ++frame) await new Promise(requestAnimationFrame);
    return count;
  });
  assert.equal(draws, 0);
  await user.close();
});
