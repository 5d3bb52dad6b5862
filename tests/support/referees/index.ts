// A validator and a naive solver for each of these judges. They are written from the statements,
// and share nothing with the core or its problem files.
import type { Referee } from "./input.ts";
import { numbers } from "./numbers.ts";
import { regions } from "./regions.ts";
import { routes } from "./routes.ts";
import { spreading } from "./spreading.ts";
import { states } from "./states.ts";

export const referees: Record<string, Referee> = {
  ...routes,
  ...regions,
  ...spreading,
  ...numbers,
  ...states,
};
