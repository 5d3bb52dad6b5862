import type { Language } from "../language.ts";
import { template } from "./template.ts";

export const javascript: Language = {
  label: "JavaScript",
  extensions: [".cjs", ".js", ".mjs"],
  template,
  native: { interpreter: () => process.execPath },
  time: { times: 3, plus: 2 },
  memory: { times: 2, plus: 0 },
  stepsPerSecond: 6e7,
};
