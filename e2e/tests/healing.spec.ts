import { Wire, discs, expect, hostRoom, inspect, legalSquares, moveList, play, playMoves, setHidden, square, startGame, test, toast } from "../harness";

test.use({ serverFlags: { pace: "1" } });

test("a reload and a killed server lose nothing, not even a move made meanwhile", async ({ page: black, visitor, server }) => {
  const white = await visitor();
  await startGame({ black, white });
  await playMoves({ black, white }, "f5d6");
  await black.reload();
  await expect(moveList(black)).toHaveText(["f5", "d6"]);

  const attempts = { handshakes: 0, probes: 0 };
  white.on("websocket", () => (attempts.handshakes += 1));
  white.on("requestfailed", () => (attempts.probes += 1));
  await server.kill();
  await expect(white.locator(".trouble")).toHaveText("Reconnecting…");
  await play(black, "c3");
  await expect(square(black, "c3")).toHaveClass(/black/);
  await expect(black.locator(".trouble")).toHaveText("Reconnecting… Your move will be sent.");
  await inspect(black, "reconnecting");
  // Firefox would delay the next handshake by more for each that fails.
  await expect.poll(() => attempts.probes).toBeGreaterThan(8);
  expect(attempts.handshakes, "one for the room, and one for the lists").toBe(2);

  await server.start();
  await expect(moveList(white)).toHaveText(["f5", "d6", "c3"]);
  await playMoves({ black, white }, "d3");
  await expect(black.locator(".trouble")).toBeEmpty();
  expect(await discs(black)).toBe(await discs(white));
});

test("a move whose answer was lost is sent again, and counts once", async ({ page: black, visitor }) => {
  const [wire, white] = [await Wire.attach(black), await visitor()];
  await startGame({ black, white });
  wire.passes.down = false;
  await play(black, "f5");
  await play(white, "d6");
  // The socket is still open: only the missing answer shows that it is dead.
  await expect(black.locator(".trouble")).toContainText("Reconnecting");
  wire.passes.down = true;
  for (const page of [black, white]) await expect(moveList(page)).toHaveText(["f5", "d6"]);
  await expect(black.locator(".status")).toContainText("Your turn");
});

test("a move is confirmed by its state, without a ping", async ({ page: black, visitor }) => {
  const [wire, white] = [await Wire.attach(black), await visitor()];
  await startGame({ black, white });
  await playMoves({ black, white }, "f5d6c3d3c4f4");
  const count = (wanted: string) => wire.sent.filter(({ type }) => type === wanted).length;
  expect(count("move")).toBe(3);
  expect(count("ping"), "on a slow machine a heartbeat may fall between them").toBeLessThan(3);
});

test("a move that never left the phone survives a reload", async ({ page: black, visitor }) => {
  const [wire, white] = [await Wire.attach(black), await visitor()];
  await startGame({ black, white });
  wire.passes.up = false;
  await play(black, "f5");
  await expect.poll(() => wire.sent.map(({ type }) => type)).toContain("move");
  await black.goto("about:blank");
  await expect(moveList(white)).toHaveCount(0);
  wire.passes.up = true;
  await black.goBack();
  await expect(moveList(white)).toHaveText(["f5"]);
});

test("a chat line that was lost comes back to its field", async ({ page: black, visitor }) => {
  const [wire, white] = [await Wire.attach(black), await visitor()];
  await startGame({ black, white });
  const field = black.getByRole("textbox", { name: "Message" });
  wire.passes.up = false;
  await field.fill("back in a minute");
  await field.press("Enter");
  // News that was on its way already is no sign that the line has arrived.
  wire.deliver({ type: "presence", black: true, white: true, spectators: 1 });
  await expect(toast(black)).toHaveText("The connection dropped, so that may not have arrived.");
  await expect.poll(() => wire.connections).toBeGreaterThan(1);
  await expect(field).toHaveValue("back in a minute");
  wire.passes.up = true;
  await play(black, "f5");
  await expect(moveList(white)).toHaveText(["f5"]);
  await field.press("Enter");
  await expect(white.getByRole("log", { name: "Messages" })).toHaveText("Ada guest back in a minute");
});

test("a phone that slept through a move catches up when it wakes", async ({ page: white, visitor }) => {
  const [wire, black] = [await Wire.attach(white), await visitor()];
  await startGame({ black, white });
  await setHidden(white, true);
  wire.passes = { up: false, down: false };
  await play(black, "f5");
  await setHidden(white, false);
  await expect(white.locator(".trouble")).toHaveText("Reconnecting…");
  wire.passes = { up: true, down: true };
  await white.evaluate(() => dispatchEvent(new Event("online")));
  await expect(moveList(white)).toHaveText(["f5"]);
});

test("a refusal is shown in the catalogue's words, and a state from a later version asks for a reload", async ({ page }) => {
  const wire = await Wire.attach(page);
  await hostRoom(page, { opponent: "computer" });
  await expect(legalSquares(page)).toHaveCount(4);
  wire.passes.down = false;
  wire.deliver({ type: "error", code: "not_playing", key: "game_over", message: "Other words" });
  await expect(toast(page)).toHaveText("The game is over.");
  wire.deliver({ type: "state", status: "from a later version" });
  await expect(page.locator(".trouble")).toContainText("Reload the page");
});
