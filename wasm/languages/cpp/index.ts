import type { Language } from "../language.ts";
import { template } from "./template.ts";

export const cpp: Language = {
  label: "C++",
  extensions: [".cpp", ".cc", ".cxx", ".c"],
  template,
  native: {
    compile: (file, program) => [
      process.env.CXX || "c++",
      ...["-std=gnu++2b", "-O2", "-DONLINE_JUDGE", "-D_GLIBCXX_ASSERTIONS", file, "-o", program],
    ],
  },
  time: { times: 1, plus: 0 },
  memory: { times: 1, plus: 0 },
  stepsPerSecond: 4e8,
};
