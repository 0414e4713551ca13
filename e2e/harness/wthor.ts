import { squaresOf } from "./board";

const HEADER = 16;
const GAME = 68;
const NAME = { players: 20, tournaments: 26 };

function withHeader(bytes: number): Buffer {
  const file = Buffer.alloc(HEADER + bytes);
  file.set([20, 25, 1, 1]);
  return file;
}

/** A `.wtb` file of 2025, with the same game many times: player 0 beats player 1 in tournament 0. */
export function wthorGames(count: number, transcript: string, blackScore = 64): Buffer {
  const file = withHeader(count * GAME);
  file.writeUInt32LE(count, 4);
  file.writeUInt16LE(2025, 10);
  const moves = squaresOf(transcript).map((name) => 10 * Number(name[1]) + "abcdefgh".indexOf(name[0]) + 1);
  for (let at = HEADER; at < file.length; at += GAME) file.set([0, 0, 0, 0, 1, 0, blackScore, blackScore, ...moves], at);
  return file;
}

/** A `.JOU` or `.TRN` file. */
export function wthorNames(kind: keyof typeof NAME, names: string[]): Buffer {
  const file = withHeader(names.length * NAME[kind]);
  file.writeUInt16LE(names.length, 8);
  for (const [index, name] of names.entries()) file.write(name, HEADER + index * NAME[kind], "latin1");
  return file;
}
