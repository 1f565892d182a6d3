// Writes pages with the command, and opens them in Chromium. `ci/test-viewer` sets the variables.

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { after, afterEach, before } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const { DETENT, CHROMIUM, PAGES } = process.env;
/** Half the pixels each way spares the software renderer. */
const SCALE = 0.5;
let browser, page;
/** Errors, warnings and requests, of which a page must have none. */
const complaints = [];

before(async () => {
  browser = await chromium.launch({ executablePath: CHROMIUM, args: ["--enable-unsafe-swiftshader"] });
  // Reduced motion opens a page paused.
  page = await browser.newPage({
    viewport: { width: 1100, height: 720 },
    deviceScaleFactor: SCALE,
    reducedMotion: "reduce",
    offline: true,
  });
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => complaints.push(error.stack));
  page.on("dialog", (dialog) => complaints.push(dialog.message()) && dialog.dismiss());
  page.on("request", (request) => request.isNavigationRequest() || complaints.push(request.url()));
  page.on("console", (message) => message.text().includes("GPU stall") || complaints.push(message.text()));
});
afterEach(() => assert.deepEqual(complaints.splice(0), []));
after(() => browser.close());

function detent(...words) {
  return execFileSync(DETENT, words.map(String), { cwd: PAGES, encoding: "utf8", maxBuffer: Infinity });
}

function writeScene(name, scene) {
  fs.writeFileSync(path.join(PAGES, name), JSON.stringify({ format: "detent-scene", version: 1, ...scene }));
  return name;
}

function example(name) {
  return path.join(__dirname, "../../../examples", name);
}

let pageCount = 0;

async function view(words, address = "") {
  const file = path.join(PAGES, `${pageCount++}.html`);
  detent("view", ...words, "--out", file);
  await page.goto(`${pathToFileURL(file)}#${address}`);
  await page.locator("#clock:not(:empty), #failure:not(:empty)").waitFor();
  await settle();
  return page;
}

/** Waits until the page has drawn what it was last asked for. */
async function settle() {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.locator("#view[aria-busy=false]").waitFor();
}

async function press(key) {
  await page.keyboard.press(key);
  await settle();
}

async function click(selector, options) {
  await page.click(selector, options);
  await settle();
}

async function goTo(address) {
  await page.evaluate(
    (hash) =>
      new Promise((done) => {
        addEventListener("hashchange", () => done(), { once: true });
        location.hash = hash;
      }),
    address,
  );
  await settle();
}

/** What the canvas shows, as a list of [red, green, blue]. It can be read only in the frame that draws it. */
async function pixels() {
  const bytes = await page.evaluate(
    () =>
      new Promise((done) => {
        const canvas = document.getElementById("canvas");
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
        new MutationObserver((_, observer) => {
          if (document.getElementById("view").ariaBusy === "true") return;
          observer.disconnect();
          copy.drawImage(canvas, 0, 0);
          done(copy.getImageData(0, 0, canvas.width, canvas.height).data.join());
        }).observe(document.getElementById("view"), { attributeFilter: ["aria-busy"] });
        document.getElementById("see-through").dispatchEvent(new Event("change"));
      }),
  );
  const values = bytes.split(",").map(Number);
  return Array.from({ length: values.length / 4 }, (_, index) => values.slice(4 * index, 4 * index + 3));
}

/** The indices of the pixels that are plainly different. */
function differing(before, after) {
  const differs = (index) => before[index].some((value, channel) => Math.abs(value - after[index][channel]) > 24);
  return [...before.keys()].filter(differs);
}

function changed(before, after) {
  return differing(before, after).length;
}

/** Clicks the middle of what has appeared since an earlier picture. */
async function clickWhatIsNew(before) {
  const [indices, width] = [differing(before, await pixels()), await page.$eval("#canvas", (canvas) => canvas.width)];
  const mean = (coordinate) => indices.reduce((sum, index) => sum + coordinate(index), 0) / indices.length / SCALE;
  await click("#canvas", { position: { x: mean((index) => index % width), y: mean((index) => index / width) } });
}

/** The bits of the position, rotation, velocity and angular velocity in the panel, and of those that have two rows. */
async function shownWords(side = "a") {
  const rows = await page.$$eval("#words tr:has(td)", (rows) =>
    rows.map((row) => [...row.cells].map((cell) => cell.textContent)),
  );
  const own = rows.filter(([label]) => !label.includes(" ") || label.endsWith(` ${side}`));
  return own.slice(0, 13).map(([, , hi, lo]) => BigInt.asIntN(128, BigInt(`0x${hi}${lo}`)));
}

/** The same, from the decimals of `detent run`, each of which reads back to its bits. */
function reportedWords(file, tick, body) {
  const report = JSON.parse(detent("run", file, "--steps", tick, "--json"), (_, value, { source }) =>
    typeof value === "number" ? source : value,
  );
  const { position, rotation, velocity, angular_velocity } = report.bodies[body];
  return [position, rotation, velocity, angular_velocity].flat().map((text) => {
    const [whole, fraction = ""] = text.replace("-", "").split(".");
    const unit = 10n ** BigInt(fraction.length);
    return (text.startsWith("-") ? -1n : 1n) * (((BigInt(whole + fraction) << 64n) + unit / 2n) / unit);
  });
}

module.exports = {
  changed,
  click,
  clickWhatIsNew,
  detent,
  example,
  goTo,
  pixels,
  press,
  reportedWords,
  settle,
  shownWords,
  view,
  writeScene,
};
