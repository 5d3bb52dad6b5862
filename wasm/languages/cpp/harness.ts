import type { Harness } from "../../sandbox/engine.ts";
import type { Entry, Outline } from "../language.ts";

const headers =
  `algorithm array bit bitset cassert cctype climits cmath cstdint cstdio cstdlib cstring
deque functional iostream limits list map memory numeric optional queue ranges set span sstream stack
string tuple unordered_map unordered_set utility vector`.split(/\s/);

const usualHeaders = `${headers.map((header) => `#include <${header}>\n`).join("")}using namespace std;\n`;

const rowTypes: Partial<Record<Entry["cells"], string>> = {
  strings: "std::string",
  characters: "std::vector<char>",
};

const tableText = (call: string) => `std::string text = "[";
  for (const auto& row : ${call}) {
    text += text.size() > 1 ? ",[" : "[";
    for (const long long cell : row) text += (text.back() == '[' ? "" : ",") + std::to_string(cell);
    text += ']';
  }
  text += "]\\n";`;

export function harness(entry: Entry, { imports }: Outline): Harness {
  const numbers = Array.from({ length: entry.numbers }, (_, at) => `, numbers.at(${at})`);
  const callee = `${entry.isMethod ? "(new Solution())->" : "::"}${entry.name}`;
  const call = `${callee}(grid${entry.takesStart ? ", numbers" : numbers.join("")})`;
  // A source with headers of its own may use the names that other headers would take.
  const supplied = entry.libraries || !imports ? usualHeaders : "";
  return {
    before: `${supplied}#define main flipbeam_unused_main\n`,
    after: `
#line 1 "judge.cpp"
#undef main
#include <cstdio>
#include <string>
#include <vector>
#include <unistd.h>
#ifdef __wasi__
FLIPBEAM_HOST(dup) int dup(int);
FLIPBEAM_HOST(dup2) int dup2(int, int);
#endif
int main() {
  std::vector<${rowTypes[entry.cells] ?? "std::vector<int>"}> grid;
  std::vector<int> numbers;
  int depth = 0, quoted = 0, lists = 0;
  for (int c; (c = std::getchar()) != EOF;) {
    if (c == '"') { if ((quoted = !quoted) && depth == 1) grid.emplace_back(); }
    else if (quoted) grid.back().push_back(c);
    else if (c == '[') { if (++depth == 2) grid.emplace_back(); }
    else if (c == ']') lists += --depth == 0;
    else if ((c == '-' || (c >= '0' && c <= '9')) && std::ungetc(c, stdin) && std::scanf("%d", &c) == 1) {
      if (lists == 0) grid.back().push_back(c); else numbers.push_back(c);
    }
  }
  const int out = ::dup(1);
  ::dup2(2, 1);
  ${entry.returnsTable ? tableText(call) : `const std::string text = std::to_string((long long)${call}) + "\\n";`}
  return ::write(out, text.data(), text.size()) < 0;
}
`,
  };
}

export const wrap = (source: string, { before, after }: Harness): string =>
  `${before}#line 1\n${source}\n${after}`;
