import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

export interface UpgradableSite {
  url: string;
  /** From then on the build has another name, and the old one is gone. */
  upgrade: () => void;
  /** From then on every request gets a proxy's 502. */
  fail: () => void;
  close: () => void;
}

/** A proxy for the files of the test's server. It carries no sockets. */
export async function upgradableSite(origin: string): Promise<UpgradableSite> {
  let state: "old" | "new" | "failing" = "old";
  const proxy = createServer(async ({ url = "/" }, response) => {
    if (state === "failing") return response.writeHead(502).end();
    if (state === "new" && /^\/assets\/\w+\//.test(url)) return response.writeHead(404).end();
    const reply = await fetch(origin + url.replace("-next/", "/")).catch(() => Response.error());
    const type = reply.headers.get("content-type") ?? "";
    const body = Buffer.from(await reply.arrayBuffer());
    response.writeHead(reply.status || 502, { "content-type": type, "cache-control": "no-cache" });
    return response.end(state === "new" && type.startsWith("text/") ? body.toString().replace(/assets\/(\w{16})\//g, "assets/$1-next/") : body);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    upgrade: () => (state = "new"),
    fail: () => (state = "failing"),
    close: () => proxy.close().closeAllConnections(),
  };
}
