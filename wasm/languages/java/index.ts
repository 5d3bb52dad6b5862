import type { Language } from "../language.ts";
import { judgeClass } from "./judge-class.ts";
import { template } from "./template.ts";

const tool = (name: string) =>
  process.env.JAVA_HOME ? `${process.env.JAVA_HOME}/bin/${name}` : name;

export const java: Language = {
  label: "Java",
  extensions: [".java"],
  template,
  native: {
    compile: (file, program) => [tool("javac"), "-encoding", "UTF-8", "-d", program, file],
    run: (program, { file }) => [
      tool("java"),
      ...["-Xss512m", "-XX:+UseSerialGC", "-DONLINE_JUDGE=1", "-cp", program],
      file?.packageName ? `${file.packageName}.${judgeClass}` : judgeClass,
    ],
  },
  time: { times: 2, plus: 1 },
  memory: { times: 2, plus: 16 },
  stepsPerSecond: 1e8,
};
