import { type Page, expect } from "@playwright/test";

import { squaresOf } from "./board";
import { create } from "./lobby";
import { SHORTEST_GAME } from "./rooms";

export const PASSWORD = "correct horse battery";

/** Signs the page's browser up, and returns the player's id. */
export async function becomeMember(page: Page, name: string, email = `${name}@example.org`): Promise<string> {
  const reply = await page.request.post("/api/accounts", { data: { name, email, password: PASSWORD } });
  await expect(reply).toBeOK();
  return ((await reply.json()) as { player: { id: string } }).player.id;
}

export async function signIn(page: Page, email: string, password = PASSWORD): Promise<void> {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(password);
  await page.getByLabel("Password").press("Enter");
}

/** A game that `winner` wins 13–0 as Black, played over bare sockets. Both pages stay where they are. */
export async function finishGame(winner: Page, loser: Page, options: object = {}): Promise<void> {
  const id = await create(winner, "/api/rooms", { color: "black", opponent: "person", ...options });
  const [game] = await Promise.all([playSide(winner, id, "black"), playSide(loser, id, "white")]);
  await expect(async () => expect(await winner.request.get(`/api/games/${game}`)).toBeOK()).toPass();
}

interface State {
  game: string;
  status?: string;
  turn: string | null;
  turn_id: number;
  moves: string[];
}

async function playSide(page: Page, room: string, color: string): Promise<string> {
  if (page.url() === "about:blank") await page.goto("/healthz");
  return page.evaluate(({ room, color, squares }) => {
    const socket = new WebSocket(`ws://${location.host}/ws/rooms/${room}`);
    const send = (message: object): void => socket.send(JSON.stringify(message));
    return new Promise<string>((resolve, reject) => {
      socket.onclose = () => reject(new Error("The socket closed."));
      socket.onopen = () => send({ type: "sit" });
      socket.onmessage = ({ data }) => {
        const { game, status, turn, turn_id, moves } = JSON.parse(data as string) as State;
        if (status === "playing" && turn === color) send({ type: "move", square: squares[moves.length], turn_id });
        if (status === "over") resolve(game);
      };
    }).finally(() => socket.close());
  }, { room, color, squares: squaresOf(SHORTEST_GAME) });
}
