// Tries the page in Firefox and WebKit, for `./run deep browsers`, under a display. Playwright drives neither as Debian
// builds them, so a page of our own holds the site in a frame, works it, and posts back what it saw.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { monty, scratch, serve } from "./support.js";

/** This runs in the browser. */
async function drive() {
  const frame = document.querySelector("iframe").contentWindow;
  const find = (selector) => frame.document.querySelector(selector);
  const until = async (look) => {
    for (let tries = 0; tries < 600; ++tries) {
      if (look()) return look();
      if (frame.document.body?.className === "stopped") throw new Error(find("#message").textContent);
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    throw new Error(`never saw ${look}`);
  };
  const press = async (name) =>
    (
      await until(() => [...frame.document.querySelectorAll("button")].find((button) => name.test(button.textContent)))
    ).click();

  await press(/^Door 1$/);
  await press(/^Switch/);
  const headline = await until(() => /You won.*/.exec(find("h1").textContent)?.[0]);
  frame.location.hash = "scene=doors-simulate&host=ignorant&trials=1e6&seed=7";
  await press(/^More settings$/);
  await press(/^Finish$/);
  await until(() => find("td")?.textContent === "1000000");
  const wins = Number(find("tbody tr").cells[2].textContent);

  // The picture is the figure that Save would download, so it shows what WebGL drew.
  let saved = null;
  frame.URL.createObjectURL = (blob) => ((saved = blob), "about:blank");
  frame.HTMLAnchorElement.prototype.click = () => {};
  await press(/^Save picture$/);
  await press(/^Save$/);
  const picture = await createImageBitmap(await until(() => saved));
  const canvas = Object.assign(document.createElement("canvas"), { width: picture.width, height: picture.height });
  canvas.getContext("2d").drawImage(picture, 0, 0);
  const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  return { headline, wins, purple: pixels.filter((pixel) => pixel === 0xffc84074).length };
}

function firefox(url) {
  const profile = path.join(scratch, "firefox");
  mkdirSync(profile);
  const preferences = {
    "webgl.force-enabled": true,
    "browser.aboutwelcome.enabled": false,
    "datareporting.policy.dataSubmissionEnabled": false,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "network.dns.disabled": true,
  };
  writeFileSync(
    path.join(profile, "user.js"),
    Object.entries(preferences)
      .map(([name, value]) => `user_pref("${name}", ${value});\n`)
      .join(""),
  );
  return ["firefox-esr", "--no-remote", "--profile", profile, url];
}

function webkit(url) {
  const places = readdirSync("/usr/lib").map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`);
  return [places.find(existsSync), url];
}

for (const command of [firefox, webkit]) {
  test(
    `${command.name} plays a game, counts as the desktop does, and saves the figure`,
    { timeout: 240_000 },
    async () => {
      const site = await serve();
      site.replaced.set(
        "driver.html",
        `<iframe src="index.html" width="1000" height="600"></iframe><script>
      onload = () => (${drive})().catch((error) => ({ error: String(error) }))
        .then((seen) => fetch("seen?" + encodeURIComponent(JSON.stringify(seen))));</script>`,
      );
      const posted = new Promise((resolve) => (site.onRequest = (url) => url.includes("/seen?") && resolve(url)));
      const [program, ...words] = command(`${site.url}driver.html`);
      const browser = spawn(program, words, {
        stdio: "ignore",
        detached: true,
        env: { ...process.env, HOME: scratch },
      });
      try {
        const seen = JSON.parse(decodeURIComponent((await posted).split("?")[1]));
        const native = JSON.parse(monty("simulate", "doors", "--host=ignorant", "--trials=1e6", "--seed=7", "--json"));
        assert.ifError(seen.error);
        assert.match(seen.headline, /You won a (car|goat)/);
        assert.equal(seen.wins, native.strategies.switch.given_offer.wins);
        assert.ok(seen.purple > 1000);
      } finally {
        process.kill(-browser.pid);
        site.close();
      }
    },
  );
}
