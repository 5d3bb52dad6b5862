import { once } from "node:events";
import { createReadStream, existsSync, readFileSync } from "node:fs";
import type { RequestListener, Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import type { Command } from "commander";
import { integer } from "../facade/arguments.ts";
import { help, say } from "../messages/en/command.ts";
import { pageAddresses } from "./addresses.ts";
import { installed, tell, toNumber, UsageError } from "./context.ts";
import { print } from "./output.ts";

/** A steady port keeps the browser's saved maps, which belong to the address. */
const usualPort = 5827;

interface Options {
  port?: number;
  host?: string | true;
  open: boolean;
}

/** Their names hold hashes, so they never change. */
const partPath = /^\/parts\/[\w-]+\.js$/;
const partHeaders = {
  "content-type": "text/javascript",
  "cache-control": "max-age=31536000, immutable",
};

function pageAndParts(page: Buffer): RequestListener {
  const offlineWorker = readFileSync(installed("offline.js"));
  return (request, response) => {
    const path = request.url?.split("?")[0] ?? "";
    if (request.method !== "GET" && request.method !== "HEAD") {
      response.writeHead(405, { allow: "GET, HEAD" }).end();
    } else if (partPath.test(path) && existsSync(installed(path))) {
      createReadStream(installed(path))
        .on("error", () => response.destroy())
        .pipe(response.writeHead(200, partHeaders));
    } else if (path === "/offline.js") {
      response.writeHead(200, { "content-type": "text/javascript" }).end(offlineWorker);
    } else if (path !== "/" && path !== "/index.html") {
      response.writeHead(404).end();
    } else {
      const headers = { "content-type": "text/html; charset=utf-8", "cache-control": "no-cache" };
      response.writeHead(200, headers).end(page);
    }
  };
}

async function listen(server: Server, host: string, wanted: number | undefined): Promise<void> {
  try {
    await once(server.listen(wanted ?? usualPort, host), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== "EADDRINUSE") throw new UsageError(say.cannotServe(message));
    if (wanted !== undefined) throw new UsageError(say.portTaken(wanted));
    await listen(server, host, 0);
  }
}

async function serve(options: Options): Promise<void> {
  const port = options.port === undefined ? undefined : integer("port", options.port, 0, 65535);
  const host = options.host === true ? "0.0.0.0" : options.host || "127.0.0.1";
  const { createServer } = await import("node:http");
  const server = createServer(pageAndParts(readFileSync(installed("index.html"))));
  await listen(server, host, port);

  const bound = server.address() as AddressInfo;
  const { addresses, offline } = pageAddresses(host, bound, networkInterfaces);
  print(`${say.serving(addresses)}\n`);
  if (offline) tell("note", say.noNetwork);
  if (!options.open) return;
  try {
    const { default: open } = await import("open");
    // Links and QR codes made in the page take the address that it was opened at.
    (await open(addresses[0])).on("error", () => tell("note", say.cannotOpen));
  } catch {
    tell("note", say.cannotOpen);
  }
}

export function addServe(program: Command): void {
  program
    .option("--port <n>", help.port, toNumber)
    .option("--host [address]", help.host)
    .option("--no-open", help.noOpen)
    .allowExcessArguments()
    .action((options: Options) => {
      if (program.args[0] !== undefined) throw new UsageError(say.unknownCommand(program.args[0]));
      return serve(options);
    });
}
