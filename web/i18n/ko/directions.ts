const names: Record<string, string> = { left: "왼쪽", right: "오른쪽", up: "위쪽", down: "아래쪽" };

/** Such as 왼쪽으로. */
export const towards = (direction: string): string => `${names[direction]}으로`;

export const controls = { left: "왼쪽", right: "오른쪽", up: "위", down: "아래" };

export const obstacle = (why: string): string =>
  why === "blocked" ? "벽에 막혀서" : why === "lost" ? "우주로 떨어지므로" : "맵의 끝이라서";
