import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import {
  SUM,
  TITLE,
  button,
  download,
  earn,
  enter,
  expectSummary,
  expectTitleAsText,
  link,
  unpack,
} from "./support/activity.js";
import { DIST, serve } from "./support/server.js";

const ROUNDS = [SUM, "letters?letters=gnitapnie"];
const KINDS = ["html", "scorm", "sls"];

async function downloadAll(page) {
  const files = {};
  for (const kind of KINDS) files[kind] = await download(page, kind);
  return files;
}

test("each export unpacks and plays from a file, with its title as text and no network", async ({
  page,
  browser,
}, info) => {
  await page.goto(link("teach", ROUNDS));
  const { html, scorm, sls } = await downloadAll(page);
  expect([html, scorm, sls].map(({ name }) => name)).toEqual(
    [".html", "-scorm.zip", "-sls.zip"].map((ending) => `on-target-5b-b-script-数学${ending}`),
  );
  expect(Object.keys(unpack(sls.bytes))).toEqual(["index.html"]);
  expect(Object.keys(unpack(scorm.bytes))).toEqual(["imsmanifest.xml", "index.html"]);

  for (const content of [html.bytes, unpack(scorm.bytes)["index.html"], unpack(sls.bytes)["index.html"]]) {
    const path = info.outputPath("index.html");
    await writeFile(path, content);
    const pupil = await browser.newPage({ offline: true });
    const requests = [];
    pupil.on("request", (request) => request.url().startsWith("http") && requests.push(request.url()));
    // No address leads out of the activity.
    await pupil.goto(`${pathToFileURL(path)}#/solver`);
    await expectTitleAsText(pupil);
    await expect(pupil).toHaveTitle(`${TITLE} · On Target`);
    await earn(pupil, 70);
    await enter(pupil, "painting");
    await pupil.getByTestId("next").click();
    await expectSummary(pupil, 85);
    await expectTitleAsText(pupil);
    expect(requests).toEqual([]);
    await pupil.close();
  }
});

test("the manifest is SCORM 1.2 and keeps the title as text", async ({ page }) => {
  await page.goto(link("teach", ROUNDS));
  const manifest = await page.evaluate(
    (text) => {
      const xml = new DOMParser().parseFromString(text, "application/xml");
      const texts = (name) => [...xml.querySelectorAll(name)].map((element) => element.textContent);
      const resource = xml.querySelector("resource");
      return {
        errors: texts("parsererror"),
        namespace: xml.documentElement.namespaceURI,
        schema: texts("schema, schemaversion"),
        titles: texts("title"),
        type: resource.getAttributeNS("http://www.adlnet.org/xsd/adlcp_rootv1p2", "scormtype"),
        href: resource.getAttribute("href"),
        isLaunched: xml.querySelector("item").getAttribute("identifierref") === resource.getAttribute("identifier"),
      };
    },
    unpack((await download(page, "scorm")).bytes)["imsmanifest.xml"],
  );
  expect(manifest).toEqual({
    errors: [],
    namespace: "http://www.imsproject.org/xsd/imscp_rootv1p1p2",
    schema: ["ADL SCORM", "1.2"],
    titles: [TITLE, TITLE],
    type: "sco",
    href: "index.html",
    isLaunched: true,
  });
});

test("the link and the embed code keep the title as text, and say how the work comes back", async ({ page }) => {
  await page.goto(link("teach", ROUNDS));
  await button(page, "Get the link").click();
  await expect(page.getByRole("dialog")).toContainText("Pupils hand in from their summary");
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  const address = await page.getByTestId("share-link").inputValue();
  const code = await page.getByTestId("share-frame").inputValue();
  await page.goto(address);
  await expectTitleAsText(page);
  await page.goto("licences.txt");
  await page.evaluate((markup) => (document.body.innerHTML = markup), code);
  await expect(page.locator("iframe")).toHaveAttribute("title", `${TITLE} (On Target)`);
  await expectTitleAsText(page.frameLocator("iframe"));
});

test("the same exports come from the site, the site offline and the single file", async ({ page }) => {
  const site = await serve();
  await page.goto(site.url + link("teach", ROUNDS));
  const online = await downloadAll(page);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await site.stop();

  for (const address of [site.url, pathToFileURL(join(DIST, "on-target.html"))]) {
    await page.goto("about:blank");
    await page.goto(address + link("teach", ROUNDS));
    const offline = await downloadAll(page);
    expect(KINDS.filter((kind) => !offline[kind].bytes.equals(online[kind].bytes))).toEqual([]);
  }
});

test.describe("with nothing saved for offline use", () => {
  test.use({ serviceWorkers: "block" });

  test("an export that fails says so, and works at the next try", async ({ page }) => {
    await page.goto(link("teach", ROUNDS));
    await page.route("**/on-target.html", (route) => route.fulfill({ body: "Sign in to the school network" }), {
      times: 1,
    });
    await page.getByTestId("export-scorm").click();
    await expect(page.getByRole("alert")).toContainText("could not be made");
    await download(page, "scorm");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
});
