import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";

const BINARY = process.env.OUTFLANK_BIN ?? path.join(import.meta.dirname, "../../target/debug/outflank");

/** A real server on a loopback port, with a data folder of its own. */
export class Server {
  /** Such as `http://127.0.0.1:41234`. It stays the same across restarts. */
  url = "";
  /** Everything that it has printed. */
  log = "";
  readonly dataDir = mkdtempSync(path.join(tmpdir(), "outflank-e2e-"));
  private process?: ChildProcess;

  /** `flags` are added to the defaults, or replace them: `{ pace: "1" }` is `--pace 1`. */
  constructor(public flags: Record<string, string> = {}, private binary = BINARY) {}

  async start(): Promise<void> {
    const listen = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const flags = { listen, "data-dir": this.dataDir, "rate-limits": "off", ...this.flags };
    const child = spawn(this.binary, Object.entries(flags).map(([name, value]) => `--${name}=${value}`));
    this.process = child;
    child.stderr.on("data", (chunk: Buffer) => (this.log += chunk.toString()));
    this.url = await new Promise((resolve, reject) => {
      let printed = "";
      child.stdout.on("data", (chunk: Buffer) => {
        this.log += chunk.toString();
        printed += chunk.toString();
        const address = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec(printed);
        if (address) resolve(address[0]);
      });
      child.on("error", (error) => reject(new Error(`Run cargo build, or set OUTFLANK_BIN: ${error.message}`)));
      child.on("exit", () => reject(new Error(`The server stopped:\n${this.log}`)));
    });
  }

  /** Runs one of the operator's commands on this server's data. */
  async command(...words: string[]): Promise<void> {
    await promisify(execFile)(this.binary, [...words, `--data-dir=${this.dataDir}`]);
  }

  /** As `kill -9` does. `start` brings it back on the same port, with the same data. */
  async kill(): Promise<void> {
    const child = this.process;
    if (child?.pid !== undefined && child.exitCode === null && child.signalCode === null) {
      child.kill("SIGKILL");
      await once(child, "exit");
    }
  }

  /** Makes it hang, with its connections open, until `resume`. */
  pause(): void {
    this.process?.kill("SIGSTOP");
  }

  resume(): void {
    this.process?.kill("SIGCONT");
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}
