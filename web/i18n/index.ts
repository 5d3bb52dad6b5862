import { en } from "./en/index.ts";

export type Messages = typeof en;

/** The wording of the page. */
export function t(): Messages {
  return en;
}
