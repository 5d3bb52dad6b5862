import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";

/** Runs the command's server, on a free port, until the test ends. */
export async function startServer(command, args = [], options = {}) {
  const server = spawn(process.execPath, [command, "--no-open", "--port", "0", ...args], options);
  onTestFinished(() => void server.kill());
  const said = String((await once(server.stdout, "data"))[0]);
  const [address, port] = /http:\/\/\S+:(\d+)\//.exec(said);
  return { said, address, port };
}
