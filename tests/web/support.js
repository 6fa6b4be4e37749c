// A server on loopback, a browser, and the few things that a user does to the page.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

export const root = path.resolve(import.meta.dirname, "../..");
export const built = path.join(root, "build/web");
export const data = path.join(root, "tests/data");
export const phone = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

export const scratch = mkdtempSync(path.join(tmpdir(), "monty-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Runs the desktop's program. */
export const monty = (...words) =>
  execFileSync(path.join(root, "build/monty"), words, { encoding: "utf8", stdio: "pipe", cwd: scratch });

/** A static host that knows no types but HTML's and JavaScript's, with the site in a subfolder. */
export async function serve() {
  const site = { replaced: new Map(), isDown: false };
  const server = createServer((request, response) => {
    site.onRequest?.(request.url);
    if (site.isDown) return request.socket.destroy();
    const name = new URL(request.url, "http://localhost").pathname.replace("/some/folder/", "") || "index.html";
    try {
      const bytes = site.replaced.get(name) ?? readFileSync(path.join(built, path.basename(name)));
      const type = { ".html": "text/html", ".js": "text/javascript" }[path.extname(name)];
      response.writeHead(200, type ? { "Content-Type": type } : {}).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}/some/folder/`;
  site.close = () => server.close().closeAllConnections();
  return site;
}

export function launch(more = []) {
  const executablePath = process.env.MONTY_CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const args = ["--enable-unsafe-swiftshader", "--use-angle=swiftshader", "--disable-quic", ...more];
  return chromium.launch({ executablePath, args });
}

/** `scope` is the page, or a frame within it. */
export class User {
  constructor(page, scope = page) {
    this.page = page;
    this.scope = scope;
    this.errors = [];
    page.setDefaultTimeout(Number(process.env.MONTY_PATIENCE ?? 60_000));
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  /** Less motion makes the tests quicker. */
  static async visit(browser, url, options = {}, prepare = async () => {}) {
    const context = await browser.newContext({
      viewport: { width: 1000, height: 640 },
      reducedMotion: "reduce",
      serviceWorkers: "block",
      ...options,
    });
    const user = new User(await context.newPage());
    user.hasTouch = options.hasTouch;
    await prepare(user.page);
    await user.page.goto(url);
    await user.ready();
    return user;
  }

  ready() {
    return this.scope.waitForFunction(() => document.body.className !== "");
  }

  /** Until three frames pass with nothing drawn. */
  rest() {
    return this.scope.evaluate(async () => {
      const real = requestAnimationFrame;
      let quiet = 0;
      window.requestAnimationFrame = (step) => ((quiet = 0), real(step));
      while (quiet++ < 3) await new Promise((resolve) => real(resolve));
      window.requestAnimationFrame = real;
    });
  }

  button(name) {
    return this.scope.getByRole("button", { name, exact: typeof name === "string" }).first();
  }

  /** Two presses in one place are kept far enough apart not to be a double tap. */
  async press(...names) {
    for (const name of names) {
      const { x, y, width, height } = await this.button(name).boundingBox();
      const place = { x: x + width / 2, y: y + height / 2 };
      if (this.pressed && Math.hypot(place.x - this.pressed.x, place.y - this.pressed.y) < 60) await this.pressed.pause;
      await (this.hasTouch ? this.button(name).tap() : this.button(name).click());
      this.pressed = { ...place, pause: sleep(550) };
    }
  }

  field(name) {
    return this.scope.getByRole("textbox", { name, exact: true });
  }

  async open(link) {
    await this.scope.evaluate(
      (hash) =>
        new Promise((resolve) => {
          addEventListener("hashchange", resolve, { once: true });
          location.hash = hash;
        }),
      link,
    );
    await this.rest();
  }

  async reload() {
    await this.rest();
    await this.page.reload();
    await this.ready();
  }

  text(selector) {
    return this.scope.locator(selector).textContent();
  }

  async told(pattern) {
    await this.scope.locator("#notice").filter({ hasText: pattern }).waitFor({ state: "attached" });
  }

  async addressHas(text) {
    await this.scope.waitForFunction((part) => location.hash.includes(part), text);
  }

  /** The table that a screen reader is given, with its headings and every digit. */
  async counts() {
    await this.rest();
    return this.scope.evaluate(() =>
      [...document.querySelectorAll("#counts tr")].map((row) =>
        [...row.cells].map((cell) => cell.dataset.exact ?? cell.textContent),
      ),
    );
  }

  async screenshot() {
    await this.rest();
    return PNG.sync.read(await this.page.screenshot());
  }

  async download(format) {
    await this.press("Save picture", format);
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press("Save")]);
    const file = path.join(scratch, download.suggestedFilename());
    await download.saveAs(file);
    await this.press("OK");
    return file;
  }

  async choose(file, ...buttons) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(...buttons)]);
    await chooser.setFiles(file);
  }

  drop(name, bytes) {
    return this.scope.evaluate(
      ([file, numbers]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(numbers)], file));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, [...Buffer.from(bytes)]],
    );
  }

  async paste(text) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.scope.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.keyboard.press("Control+v");
  }

  close() {
    return this.page.context().close();
  }
}

export function countPixels(image, test) {
  let count = 0;
  for (let at = 0; at < image.data.length; at += 4) count += test(...image.data.subarray(at, at + 3), at) ? 1 : 0;
  return count;
}

export const shareDiffering = (a, b) =>
  countPixels(
    a,
    (red, green, blue, at) =>
      Math.max(Math.abs(red - b.data[at]), Math.abs(green - b.data[at + 1]), Math.abs(blue - b.data[at + 2])) > 40,
  ) /
  (a.width * a.height);

/** The scenes, as the desktop's program lists them when it is asked for one that it does not have. */
export function scenes() {
  try {
    monty("render", "none", "-o", "none.png");
  } catch (error) {
    return /use (.*)/.exec(error.stderr)[1].split(/, | or /);
  }
}
