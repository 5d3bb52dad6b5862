import type { Language } from "../language.ts";
import { template } from "./template.ts";

export const python: Language = {
  label: "Python",
  extensions: [".py"],
  template,
  native: { interpreter: () => "python3" },
  time: { times: 3, plus: 2 },
  memory: { times: 2, plus: 32 },
  stepsPerSecond: 1e7,
  slowdown: 2.5,
};
