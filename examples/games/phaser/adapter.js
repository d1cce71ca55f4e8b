// Lets rampcheck test how Phaser draws and picks an isometric tilemap. This half carries requests
// into a headless browser, and page.js answers them.
//
//   apt install chromium
//   npm install
//   rampcheck hunt --game "node adapter.js"
//
// Switches: --zooms 100,200, --nudge 0.03, --tile FILE, --iso-picking and --browser FILE.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { chromium } from "playwright-core";

const here = import.meta.dirname;
const folders = (process.env.PATH ?? "").split(delimiter);
const onPath = folders.map((folder) => join(folder, "chromium")).find(existsSync);
const { values: options } = parseArgs({
  options: {
    zooms: { type: "string", default: "90,100,200,300" },
    tile: { type: "string", default: join(here, "../tile.png") },
    nudge: { type: "string", default: "0" },
    "iso-picking": { type: "boolean", default: false },
    browser: { type: "string" },
  },
});

const browser = await chromium.launch({ executablePath: options.browser ?? onPath });
const page = await browser.newPage();
page.on("pageerror", (error) => console.error(error));
await page.addScriptTag({ path: join(here, "node_modules/phaser/dist/phaser.min.js") });
await page.addScriptTag({ path: join(here, "page.js") });
const adapter = await page.evaluateHandle((settings) => boot(settings), {
  zooms: options.zooms.split(",").map(Number),
  tile: `data:image/png;base64,${readFileSync(options.tile, "base64")}`,
  nudge: Number(options.nudge),
  isoPicking: options["iso-picking"],
});

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  const { png, ...reply } = await adapter.evaluate((it, asked) => it.answer(asked), request);
  if (png) {
    writeFileSync(request.file, png, "base64");
  }
  console.log(JSON.stringify(reply));
}
await browser.close();
