import { existsSync } from "node:fs";
import path from "node:path";

/** The first of these programs that is on PATH. */
export function findProgram(...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const found = names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
  if (!found) throw new Error(`${names[0]} is missing; scripts/install-tools installs it.`);
  return found;
}
