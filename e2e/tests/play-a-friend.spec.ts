import {
  GAME_WITH_A_PASS, INSECURE_HOST, PHONE, SHORTEST_GAME,
  discs, doubleTap, expect, hostRoom, inspect, legalSquares, moveList, play, playMoves, playerBar, press, resign, square, startGame, test, toast,
} from "../harness";

test.use({ serverFlags: { pace: "1" } });

test("two friends play a whole game from a link while a third watches", async ({ page: black, visitor }) => {
  await black.goto("/");
  await expect(black.getByText("No public game is in play")).toBeVisible();
  await expect(black.getByRole("button", { name: "Show more" })).toBeHidden();
  await inspect(black, "home");
  await black.getByRole("button", { name: "Play a friend" }).click();
  await black.getByRole("radio", { name: "Black" }).check();
  await inspect(black, "setup");
  await press(black, "Create a link");
  await expect(black.getByLabel("Link", { exact: true })).toHaveValue(/\/r\/[a-z0-9]{10}$/);
  await expect(black.getByRole("timer")).toContainText(/sits down in \d:\d\d/);
  await press(black, "Keep waiting");
  const link = await black.getByLabel("Link", { exact: true }).inputValue();

  const watcher = await visitor();
  await watcher.goto(link);
  await press(watcher, "Watch");
  await expect(playerBar(watcher, "white")).toContainText("Free seat");

  const white = await visitor(PHONE);
  await white.goto(link);
  await expect(white.getByText("You would play White.")).toBeVisible();
  await white.getByLabel("Your name").fill("<b>Ben</b>");
  await inspect(white, "invitation", { inView: [white.locator(".lobby :is(button, input)")] });
  await white.getByLabel("Your name").press("Enter");

  await expect(playerBar(black, "white")).toContainText("<b>Ben</b>");
  await expect(black.getByText("1 spectator")).toBeVisible();
  await expect(legalSquares(black)).toHaveCount(4);
  await expect(legalSquares(white)).toHaveCount(0);
  await playMoves({ black, white }, SHORTEST_GAME);

  await expect(black.locator(".result")).toContainText("You won64–0");
  await expect(white.locator(".result")).toContainText("You lost0–64");
  await expect(watcher.locator(".result")).toContainText("Black won64–0");
  await expect(playerBar(watcher, "black").locator(".count")).toHaveText("13");
  await expect(square(watcher, "c5")).toHaveClass(/last/);
  expect(await discs(watcher)).toBe(await discs(black));
  await inspect(black, "result");
});

test("a wrong tap says why, a pass is announced, and resigning asks first", async ({ page: black, visitor }) => {
  const white = await visitor();
  await startGame({ black, white });
  await square(black, "a1").click();
  await expect(toast(black)).toContainText("A disc on a1 would flip nothing");
  await square(black, "d4").click();
  await expect(toast(black)).toHaveText("That square is taken.");
  await square(white, "f5").click();
  await expect(toast(white)).toHaveText("It is not your turn.");

  await playMoves({ black, white }, GAME_WITH_A_PASS.slice(0, -2));
  await play(white, "f8");
  await Promise.all([
    expect(toast(black)).toHaveText("You have no legal move, so you pass."),
    expect(toast(white)).toContainText("Black has no move and passes"),
  ]);
  await expect(moveList(black).last()).toHaveText("pass");
  await expect(white.locator(".status")).toContainText("Your turn");
  await inspect(white, "playing");

  await doubleTap(black.getByRole("button", { name: "Resign" }));
  await inspect(black, "resign");
  await press(black, "Cancel");
  await expect(black.locator(".status")).toContainText("White to move");
  await resign(black);
  await expect(white.locator(".result")).toContainText("You wonBlack resigned");
});

test("of two who join at once, one sits and the other watches", async ({ page, visitor }) => {
  const path = await hostRoom(page);
  const joiners = [await visitor(), await visitor()];
  const buttons = [];
  for (const joiner of joiners) {
    await joiner.goto(path);
    buttons.push(await joiner.getByRole("button", { name: "Join the game" }).elementHandle());
  }
  await Promise.all(buttons.map((button) => button?.dispatchEvent("click")));
  await expect(page.getByText("1 spectator")).toBeVisible();
  const seated = () => Promise.all(joiners.map((joiner) => joiner.getByRole("button", { name: "Resign" }).count()));
  await expect.poll(async () => (await seated()).sort()).toEqual([0, 1]);
  for (const joiner of joiners) await expect(joiner.getByRole("grid")).toBeVisible();
});

test("on a phone over plain HTTP, the link can be copied and the game played", async ({ server, visitor }) => {
  const origin = server.url.replace("127.0.0.1", INSECURE_HOST);
  const [black, white] = [await visitor(PHONE), await visitor(PHONE)];
  await black.goto(origin);
  expect(await black.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([false, false]);
  await black.getByRole("button", { name: "Play a friend" }).tap();
  await black.getByRole("radio", { name: "Black" }).tap();
  await black.getByRole("switch", { name: "Computer plays if nobody joins" }).tap();
  await press(black, "Create a link");
  await expect(black.getByRole("img", { name: "QR code" }).locator("path")).toHaveAttribute("d", /^M/);
  await press(black, "Copy link");
  await expect(toast(black)).toHaveText("Link copied.");
  await press(black, "Settings");
  await black.getByLabel("Your name").clear();
  await black.keyboard.press("ControlOrMeta+V");
  await expect(black.getByLabel("Your name")).toHaveValue(black.url());
  await press(black, "Close");

  await white.goto(black.url());
  await press(white, "Join the game");
  await playMoves({ black, white }, "f5d6");
  await expect(moveList(white)).toHaveText(["f5", "d6"]);
});

test("a question that comes by itself takes no tap that was meant for the old buttons", async ({ page: black, visitor }) => {
  const white = await visitor();
  await startGame({ black, white });
  const takesTaps = black.evaluate(() => new Promise((resolve) => {
    new MutationObserver(() => {
      const accept = document.querySelector(".status-panel .primary");
      if (accept) requestAnimationFrame(() => resolve(getComputedStyle(accept).pointerEvents !== "none"));
    }).observe(document, { attributes: true, childList: true, subtree: true });
  }));
  await press(white, "Draw");
  expect(await takesTaps).toBe(false);
  await press(black, "Accept");
  await expect(white.locator(".result")).toContainText("Draw");
});

test("a host can cancel, and a link that leads nowhere says so", async ({ page, visitor }) => {
  const path = await hostRoom(page);
  const guest = await visitor();
  await guest.goto(`${path.replace(/\w+$/, (id) => id.toUpperCase())}.`);
  await expect(guest.getByRole("heading", { name: "Ada guest invites you to play" })).toBeVisible();
  await doubleTap(page.getByRole("button", { name: "Cancel this game" }));
  await expect(page).toHaveURL("/");
  await expect(guest.getByRole("heading", { name: "Game called off" })).toBeVisible();
  await expect(guest.getByText("The host cancelled this game")).toBeVisible();

  for (const unknown of ["/r/nosuchroom", "/r/x", "/r/%20"]) {
    await page.goto(unknown);
    await expect(page.getByRole("heading", { name: "No such game" })).toBeVisible();
  }
  await inspect(page, "unknown-room");
  await page.goto("/no/such/page");
  await expect(page.getByRole("heading", { name: "Page not found" })).toBeVisible();
  await inspect(page, "unknown-page");
});
