// A frame has no service worker, so its assets go when the host publishes a new release.
import { expect } from "@playwright/test";
import { link } from "./support/activity.js";
import { built, frame, openCourse, test } from "./support/hosting.js";

const ACTIVITY = link("activity", ["race?cards=1-2&target=2", "guess?from=1&to=3"]);
const isChunk = (path) => path.startsWith("assets/parts");

/** From now on every lazy chunk has a new name, and the old names are gone. */
function publishRelease(site) {
  const indexPage = built("index.html").toString().replaceAll("assets/parts", "assets/next-parts");
  site.intercept = (path, response) => {
    if (path === "index.html") return response.writeHead(200, { "content-type": "text/html" }).end(indexPage);
    if (isChunk(path)) return response.writeHead(404).end();
    const type = path.endsWith(".css") ? "text/css" : "application/octet-stream";
    return (
      path.includes("next-parts") &&
      response.writeHead(200, { "content-type": type }).end(built(path.replace("next-", "")))
    );
  };
}

test("the next round opens although its chunk went with the old release", async ({ page, host }) => {
  let failedCount = 0;
  const site = await host({
    intercept: (path, response) => path.includes("split_guess") && ++failedCount && response.writeHead(503).end(),
  });
  const view = await openCourse(page, host, frame(`src="${site.url}${ACTIVITY}"`));
  await view.getByTestId("card-blue-2").click();
  await expect.poll(() => failedCount, "the round is requested ahead of time").toBeGreaterThan(0);
  publishRelease(site);
  await view.getByTestId("next").click();
  await expect(view.getByText("Round 2 of 2")).toBeVisible();
  await expect(view.getByTestId("range")).toBeVisible();
});
