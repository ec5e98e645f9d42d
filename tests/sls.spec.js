import { createRequire } from "node:module";
import { text } from "node:stream/consumers";
import { test as base, expect } from "@playwright/test";
import { button, earn, expectSummary, expectTitleAsText, exported, host, rounds } from "./support/activity.js";
import { serve } from "./support/server.js";

const XAPI_WRAPPER = createRequire(import.meta.url).resolve("xapiwrapper/dist/xapiwrapper.min.js");
const LAUNCH = {
  auth: "a2V5+c2Vj/mV0==",
  agent: JSON.stringify({ name: "Tan (5B) 陈", mbox: "mailto:o'neil+5b@school.example" }),
  stateId: "state 1/2",
  activityId: "https://school.example/activity?id=7&part=~2",
};

/** The state store, on another origin. `refuse(method)` may give a status to fail with. */
async function createStore() {
  const store = { held: undefined, posts: [], reads: 0, refuse: () => undefined };
  store.site = await serve({
    base: "/xapi/",
    async intercept(_, response, request) {
      const { method, url, headers } = request;
      const body = await text(request);
      const allowed = { "access-control-allow-origin": "*", "access-control-allow-headers": "authorization, *" };
      const answer = (status, content) => response.writeHead(status, allowed).end(content);
      if (method === "OPTIONS") return answer(204);
      if (method === "GET") store.reads++;
      else store.posts.push({ method, url, body, headers });
      if (method === "GET" && store.isSlow) return true;
      if (method === "GET" && store.webPage) return answer(200, store.webPage);
      if (store.refuse(method)) return answer(store.refuse(method));
      if (method === "GET") return store.held ? answer(200, JSON.stringify(store.held)) : answer(404);
      store.held = JSON.parse(body);
      return answer(204);
    },
  });
  return store;
}

const reconnect = (page) => page.evaluate(() => dispatchEvent(new Event("online")));

const test = base.extend({
  sls: async ({ browser, page }, use) => {
    const site = await host({ ...(await exported(browser, "sls", rounds(3))), "blank.html": "<!doctype html>" });
    const store = await createStore();
    const endpoint = store.site.url;
    store.open = (changes) =>
      page.goto(`${site.url}index.html?${new URLSearchParams({ endpoint, ...LAUNCH, ...changes })}`);
    store.preview = () => page.goto(site.url);
    /** What the reference client sends for a state. */
    store.reference = async (state) => {
      await page.goto(`${site.url}blank.html`);
      await page.addScriptTag({ path: XAPI_WRAPPER });
      await page.evaluate(
        ({ endpoint, auth, activityId, agent, stateId, state }) =>
          new Promise((done) => {
            window.ADL.XAPIWrapper.changeConfig({ endpoint, auth: `Basic ${auth}` });
            window.ADL.XAPIWrapper.sendState(activityId, JSON.parse(agent), stateId, null, state, null, null, () =>
              done(),
            );
          }),
        { endpoint, ...LAUNCH, state },
      );
      return store.posts.pop();
    };
    await use(store);
    await Promise.all([site.stop(), store.site.stop()]);
  },
});

test("the running score and a line for each round go in the request that xapiwrapper makes", async ({ page, sls }) => {
  await sls.open();
  await expectTitleAsText(page);
  expect(sls.posts).toEqual([]);
  for (const [mark, score] of [
    [100, 10],
    [70, 17],
    [100, 27],
  ]) {
    await earn(page, mark);
    await expect.poll(() => sls.held).toMatchObject({ score });
  }
  await expectSummary(page, 90);
  await expect(button(page, "Start as a new pupil")).toHaveCount(0);
  expect(sls.posts).toHaveLength(3);
  const feedback = [
    "Round 1, Numbers: 100%. Your answer was 25+100+3. As near as possible.",
    "Round 2, Numbers: 70%. Your answer was 25+100. A nearer answer was possible.",
    "Round 3, Numbers: 100%. Your answer was 25+100+3. As near as possible.",
  ].join("\n");
  const reference = await sls.reference({ score: 27, max: 30, feedback, progress: sls.held.progress });
  expect(sls.posts.at(-1)).toEqual(reference);
});

test("a failed first try is told, and the same request is sent again", async ({ page, sls }) => {
  sls.refuse = (method) => method === "POST" && 503;
  await sls.open();
  await earn(page, 100);
  await expect(page.getByRole("alert")).toContainText("has not reached your teacher");
  await expect(page.getByText("Round 2 of 3")).toBeVisible();
  sls.refuse = () => undefined;
  await expect.poll(() => reconnect(page).then(() => page.getByRole("alert").count())).toBe(0);
  expect(sls.held).toMatchObject({ score: 10 });
  expect(sls.posts.length).toBeGreaterThan(1);
  const reference = await sls.reference(sls.held);
  sls.posts.forEach((post) => expect(post).toEqual(reference));
});

test("a mark that was never delivered goes at the next visit, and only for its pupil", async ({ page, sls }) => {
  sls.refuse = (method) => method === "POST" && 503;
  await sls.open();
  await earn(page, 100, 100, 100);
  await expect(button(page, "Send my mark again")).toBeVisible();
  await sls.open({ agent: JSON.stringify({ mbox: "mailto:other@school.example" }) });
  await expect(page.getByText("Round 1 of 3")).toBeVisible();
  sls.refuse = () => undefined;
  await sls.open();
  await expect.poll(() => sls.held).toMatchObject({ score: 30 });
});

test("a score from another device is never lowered", async ({ page, sls }) => {
  sls.held = { score: 15 };
  await sls.open();
  await earn(page, 100);
  await expect.poll(() => sls.reads).toBe(2);
  await earn(page, 100);
  await expect.poll(() => sls.held).toMatchObject({ score: 20 });
  sls.held = { score: 29 };
  await earn(page, 70);
  await expect.poll(() => sls.reads).toBe(4);
  await page.reload();
  await expect.poll(() => sls.reads).toBe(5);
  expect(sls.posts.map(({ body }) => JSON.parse(body).score)).toEqual([20]);
});

test("an error, a refusal or a web page is not taken for an empty record", async ({ page, sls }) => {
  sls.held = { score: 30 };
  await sls.open();
  await expect(page.getByText("Round 1 of 3")).toBeVisible();
  sls.refuse = (method) => method === "GET" && [500, 403][sls.reads - 2];
  await earn(page, 100);
  await expect.poll(() => sls.reads).toBe(4);
  await expect(page.getByRole("alert")).toHaveCount(0);

  sls.webPage = "<!doctype html><title>Sign in</title>";
  await sls.open({ stateId: "another" });
  await earn(page, 100);
  await expect(page.getByRole("alert")).toContainText("has not reached your teacher");
  await page.goto("about:blank");
  expect(sls.posts).toEqual([]);
});

test("an expired token asks for the activity to be opened again", async ({ page, sls }) => {
  await sls.open();
  await expect(page.getByText("Round 1 of 3")).toBeVisible();
  sls.refuse = () => 401;
  await earn(page, 100);
  await expect(page.getByRole("alert")).toContainText("Open the activity again");
});

test("a second device carries on from the stored state", async ({ page, sls }) => {
  await sls.open();
  await earn(page, 100, 70);
  await expect.poll(() => sls.held).toMatchObject({ score: 17 });
  await page.evaluate(() => localStorage.clear());
  await sls.open({ auth: "bmV3" });
  await expect(page.getByText("Round 3 of 3")).toBeVisible();
  await earn(page, 100);
  await expect.poll(() => sls.held).toMatchObject({ score: 27 });
});

test("a pupil who leaves while the store is slow to answer still gets the mark", async ({ page, sls }) => {
  await sls.open();
  await earn(page, 100);
  await expect.poll(() => sls.held).toMatchObject({ score: 10 });
  sls.isSlow = true;
  await earn(page, 100);
  await expect.poll(() => sls.reads).toBe(3);
  await page.goto("about:blank");
  await expect.poll(() => sls.held).toMatchObject({ score: 20 });
});

test("a store that can never be read still gets the mark", async ({ page, sls }) => {
  sls.refuse = (method) => method === "GET" && 501;
  await sls.open();
  await earn(page, 100);
  await expect.poll(() => sls.held).toMatchObject({ score: 10 });
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a store that hangs shows Sending, and then a warning", async ({ page, sls }) => {
  sls.isSlow = true;
  await page.clock.install();
  await sls.open();
  await earn(page, 100, 100, 100);
  await expect(page.getByTestId("summary")).toContainText("Sending…");
  await page.clock.fastForward(8000);
  await expect(page.getByRole("alert")).toContainText("has not reached your teacher");
  await expect(button(page, "Send my mark again")).toBeVisible();
});

test("a tab with no launch query sends the pupil back to SLS at each round, and can still be tried", async ({
  page,
  sls,
}) => {
  await sls.preview();
  for (let round = 0; round < 3; round++) {
    await expect(page.getByRole("alert")).toContainText(/Go back to SLS.*does not count/);
    await button(page, "Dismiss").click();
    await earn(page, 100);
  }
  await expectSummary(page, 100);
  await expect(page.getByTestId("summary")).toContainText("This mark does not count. Go back to SLS");
});
