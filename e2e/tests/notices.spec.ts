import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

import type { Page } from "@playwright/test";

import {
  INSECURE_HOST, PASSWORD, becomeGuest, becomeMember, create, expect, hostRoom, signIn, test as base,
} from "../harness";

/** `pushService` is the origin of a stand-in on loopback, which takes every message. */
const test = base.extend<{ pushService: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  pushService: async ({}, use) => {
    const service = createServer((_, reply) => reply.writeHead(201).end()).listen(0, "127.0.0.1");
    await once(service, "listening");
    await use(`http://127.0.0.1:${(service.address() as AddressInfo).port}`);
    service.close();
  },
  serverFlags: ({ pushService }, use) => use({ "push-host": pushService }),
});

test.use({ permissions: ["notifications"], serviceWorkers: "allow" });

/** Replaces the browser's push service with one subscription that outlasts a reload. */
async function stubPushManager(page: Page, endpoint: string): Promise<void> {
  const keys = { p256dh: createECDH("prime256v1").generateKeys("base64url"), auth: randomBytes(16).toString("base64url") };
  await page.addInitScript(({ endpoint, keys }) => {
    const subscription = {
      endpoint,
      toJSON: () => ({ endpoint, keys }),
      unsubscribe: () => Promise.resolve(sessionStorage.removeItem("subscribed")),
    };
    Object.assign(PushManager.prototype, {
      getSubscription: () => Promise.resolve(sessionStorage.getItem("subscribed") ? subscription : null),
      subscribe: () => (sessionStorage.setItem("subscribed", "yes"), Promise.resolve(subscription)),
    });
  }, { endpoint, keys });
}

async function endpoints(page: Page): Promise<string[]> {
  return ((await (await page.request.get("/api/me/notices")).json()) as { push_endpoints: string[] }).push_endpoints;
}

async function waitForFriend(page: Page): Promise<void> {
  await page.goto(`/r/${await create(page, "/api/rooms", { opponent: "person", days_per_move: 3 })}`);
}

test("notifications are turned on by request, follow their player, and never pass to another", async ({ page, visitor, pushService }) => {
  const endpoint = `${pushService}/subscription`;
  await stubPushManager(page, endpoint);
  await becomeMember(await visitor(), "Ada");
  await becomeGuest(page, "Guest");
  await waitForFriend(page);
  const notify = page.getByRole("switch", { name: "Notify me on this device" });
  await notify.check();
  await expect.poll(() => endpoints(page)).toEqual([endpoint]);
  await expect(page.getByText("Of your turn")).toBeVisible();

  await page.getByRole("link", { name: "Sign in" }).click();
  await signIn(page, "Ada@example.org");
  await expect(page).toHaveURL(/\/r\//);
  await expect.poll(() => endpoints(page)).toEqual([endpoint]);

  await page.request.post("/api/sign-out", { data: {} });
  await becomeMember(page, "Ben");
  await page.clock.install();
  await waitForFriend(page);
  await expect(notify).not.toBeChecked();
  await page.clock.fastForward(2000);
  await page.getByTitle("Your profile and games").click();
  await expect(page.getByRole("heading", { name: "Ben" })).toBeVisible();
  expect(await endpoints(page)).toEqual([]);

  await page.request.post("/api/sign-in", { data: { email: "Ada@example.org", password: PASSWORD } });
  await waitForFriend(page);
  await expect.poll(() => endpoints(page)).toEqual([endpoint]);
  await notify.uncheck();
  await expect.poll(() => endpoints(page)).toEqual([]);
});

test("the service worker shows a message, and a click on it brings up its game", async ({ page, context, server }) => {
  const devtools = await context.newCDPSession(page);
  const registered = new Promise<string>((resolve) => {
    devtools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [first] }) => first && resolve(first.registrationId));
  });
  await devtools.send("ServiceWorker.enable");
  const url = await hostRoom(page, { opponent: "computer" });
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  const [worker] = context.serviceWorkers();
  const deliver = async (data: string) =>
    devtools.send("ServiceWorker.deliverPushMessage", { origin: server.url, registrationId: await registered, data });

  // A headless browser has nowhere to show a notification, and lets no script focus or open a tab.
  await worker.evaluate(`
    self.calls = [];
    registration.showNotification = async (title, { body, tag, data }) => calls.push({ title, body, tag, data });
    WindowClient.prototype.focus = async function () { calls.push({ focused: this.url }); };
    clients.openWindow = async (opened) => calls.push({ opened });
  `);
  const calls = () => worker.evaluate("calls");
  await deliver(JSON.stringify({ title: "Your turn", body: "It is your turn against Ben.", url, tag: "game" }));
  await expect.poll(calls).toEqual([{ title: "Your turn", body: "It is your turn against Ben.", tag: "game", data: url }]);
  await deliver("damaged");
  await expect.poll(calls).toMatchObject([{}, { data: "/" }]);

  await worker.evaluate("calls.length = 0");
  for (const data of [url, "/r/another"]) {
    await worker.evaluate(`dispatchEvent(Object.assign(new Event("notificationclick"), {
      notification: { data: "${data}", close() {} }, waitUntil() {},
    }))`);
  }
  await expect.poll(calls).toEqual([{ focused: server.url + url }, { opened: `${server.url}/r/another` }]);
});

test("over plain HTTP the switch gives way to the reason", async ({ page, server }) => {
  await page.goto(server.url.replace("127.0.0.1", INSECURE_HOST));
  await page.getByRole("button", { name: "Play a friend" }).click();
  await page.getByRole("button", { name: "Create a link" }).click();
  await expect(page.getByText("Notifications need a secure address")).toBeVisible();
  await expect(page.getByRole("switch", { name: "Notify me" })).toBeHidden();
});
