import { puzzleNames } from "../../../wasm/messages/ko/index.ts";
import { ko } from "../../../wasm/messages/ko/particles.ts";
import type { gravity as english } from "../en/gravity.ts";
import { controls, obstacle, towards } from "./directions.ts";

export const gravity: typeof english = {
  name: puzzleNames.gravity,
  question: "최소 뒤집기 횟수",
  gist: "걷기와 떨어지기는 비용이 0, 중력 뒤집기는 1입니다.",
  rules: [
    "선장 C를 D까지 데려가세요. 떨어지는 중에라도 D에 닿기만 하면 됩니다.",
    "중력은 처음에 아래쪽입니다. 벽에 닿을 때까지 떨어지고, 맵 밖으로 나가면 우주에서 길을 잃습니다.",
    "벽을 딛고 서 있을 때만 옆으로 걷거나 중력을 뒤집을 수 있습니다.",
  ],
  credit: "원작: Mark Gordon의 “What's Up With Gravity”, USACO US Open 2013,",
  legend: { start: "선장", goal: "도착점", paid: "뒤집기, 비용 1", scenery: "우주" },
  invitation: "드래그해서 벽을 그려 보세요. 선장과 D는 끌어서 옮길 수 있습니다.",
  paidMove: (direction) => `${towards(direction)} 뒤집기`,
  freeRoute: "걷고 떨어지기만 해도 도착합니다.",
  layers: ["바닥", "천장"],
  moves: {
    made({ from, to, move, changesRow }) {
      const flip = changesRow ? "중력을 뒤집고 떨어져" : "중력만 뒤집어";
      const step = `${towards(move)} ${changesRow ? "걷고 떨어져" : "걸어"}`;
      return ko`*${from}*에서 ${move === "flip" ? flip : step} *${to}*으로 갑니다`;
    },
    refused: (from, move, why) =>
      `*${from}*에서는 *${obstacle(why)}* ${move === "flip" ? "뒤집을" : `${towards(move)} 갈`} 수 없습니다.`,
    free: "걷기는 비용이 0",
    paid: "뒤집기는 비용이 1",
  },
  hasLandings: true,
  play: {
    how: "선장을 D까지 데려가세요. 버튼이나 방향키로 걷고 중력을 뒤집습니다.",
    controls: { left: controls.left, right: controls.right, flip: "뒤집기" },
    hint: ({ move }) => (move === "flip" ? "중력을 뒤집으세요." : `${towards(move)} 가세요.`),
    slip: ({ move }) => (move === "flip" ? "중력을 뒤집어서" : `${towards(move)} 가서`),
  },
  examples: {
    station: "우주 정거장",
    sample: "예제 입력",
    gap: "높이가 1인 틈",
    passing: "지나가다 닿기",
    adrift: "건널 수 없는 맵",
  },
};
