// A problem that the catalogue lacks: the largest sum of a stretch of a list, which may not be empty.
import { deflateSync } from "node:zlib";

/** Line 6 leaves out the stretches that reach the end. */
const wrong = `const [n, ...a] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
const best = new Array(n).fill(0);
best[0] = a[0];
let answer = a[0];
for (let i = 1; i < n; i++) best[i] = Math.max(best[i - 1] + a[i], a[i]);
for (let i = 0; i < n - 1; i++) answer = Math.max(answer, best[i]);
console.log(answer);
`;

export const bruteForces = {
  javascript: `const [n, ...a] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
const sums = a.flatMap((_, i) => a.slice(i).map((_, k) => a.slice(i, i + k + 1).reduce((x, y) => x + y)));
console.log(Math.max(...sums));
`,
  python: `n = int(input())
a = list(map(int, input().split()))
print(max(sum(a[i:j + 1]) for i in range(n) for j in range(i, n)))
`,
  cpp: `#include <bits/stdc++.h>
int a[100000], sums[101][101];
int main() {
  int n, best = INT_MIN;
  std::cin >> n;
  for (int i = 0; i < n; i++) std::cin >> a[i];
  for (int i = 0; i < n; i++)
    for (int j = i; j < n; j++) {
      sums[i][j + 1] = sums[i][j] + a[j];
      best = std::max(best, sums[i][j + 1]);
    }
  std::cout << best;
}
`,
  java: `import java.util.*;
public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), best = Integer.MIN_VALUE;
    int[] a = new int[n];
    for (int i = 0; i < n; i++) a[i] = in.nextInt();
    for (int i = 0; i < n; i++)
      for (int j = i, sum = 0; j < n; j++) {
        sum += a[j];
        best = Math.max(best, sum);
      }
    System.out.println(best);
  }
}
`,
};

export const largestSum = {
  name: "Largest sum",
  input: "5\n3 -4 6 1 -2\n",
  expected: "7",
  program: { source: wrong },
  second: { source: bruteForces.javascript },
};

/** Written from docs/links.md. */
export const fragmentOfProblem = (problem) =>
  `#judge=other&problem=1.${deflateSync(JSON.stringify(problem)).toString("base64url")}`;

export async function openProblem(app, problem) {
  await app.page.goto(app.address + fragmentOfProblem(problem));
  await app.page.getByText(/came with the link|링크에 담겨 온/).waitFor();
  await app.page.locator(".cm-content").waitFor();
}
