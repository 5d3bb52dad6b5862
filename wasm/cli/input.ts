import { createReadStream, existsSync } from "node:fs";
import { isatty } from "node:tty";
import type { Command } from "commander";
import { oneOf } from "../facade/arguments.ts";
import type { Core } from "../facade/core.ts";
import { findLink, isWebAddress } from "../facade/links.ts";
import type { Reading } from "../facade/types.ts";
import { help, say } from "../messages/en/command.ts";
import { en } from "../messages/en/index.ts";
import { phraseProblem } from "../messages/phrase.ts";
import { puzzleNames, tell, UsageError } from "./context.ts";

/** Stops just past the limit, so that an endless stream is refused too. */
export async function readBytes(file: string, limit: number): Promise<Uint8Array> {
  if (file === "-" && isatty(0)) process.stderr.write(`${say.waitingForInput}\n`);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stream =
      file === "-" ? process.stdin : createReadStream(file, { highWaterMark: 2 ** 20 });
    for await (const chunk of stream) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > limit) break;
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "EISDIR") throw new UsageError(say.isFolder(file));
    throw new UsageError(code === "ENOENT" ? say.noSuchFile(file) : say.cannotRead(file, message));
  }
  return Buffer.concat(chunks);
}

export function withMapArguments(command: Command, core: Core): Command {
  return command
    .argument("[puzzle]", help.optionalPuzzle(puzzleNames(core)))
    .argument("[input]", help.input);
}

/** The map named by `[PUZZLE] [FILE or LINK]`. Warnings go to standard error. */
export async function readMap(core: Core, first?: string, second?: string): Promise<Reading> {
  const names = puzzleNames(core);
  const named = second !== undefined || names.some((name) => name === first);
  const puzzle = named ? oneOf("puzzle", first, names) : undefined;
  const source = (named ? second : first) ?? "-";

  const isLink = (findLink(source) || isWebAddress(source)) && !existsSync(source);
  if (!isLink && !named && /^[a-z]+$/i.test(source) && !existsSync(source)) {
    throw new UsageError(say.noSuchFileOrPuzzle(source, names));
  }
  const input = isLink ? source : await readBytes(source, core.catalogue.maxInputBytes);
  const reading = core.open(input, puzzle);
  for (const warning of reading.warnings) tell("warning", phraseProblem(en, warning));
  return reading;
}
