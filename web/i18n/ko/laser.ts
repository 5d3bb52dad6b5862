import { puzzleNames } from "../../../wasm/messages/ko/index.ts";
import { ko } from "../../../wasm/messages/ko/particles.ts";
import type { laser as english } from "../en/laser.ts";
import { controls, obstacle, towards } from "./directions.ts";

export const laser: typeof english = {
  name: puzzleNames.laser,
  question: "최소 거울 개수",
  gist: "빛은 비용 없이 직진합니다. 90° 꺾을 때마다 거울이 하나 필요합니다.",
  rules: [
    "두 C를 빛으로 이으세요. 빛은 입력에서 먼저 나오는 C에서 어느 방향으로든 출발합니다.",
    "빛은 벽을 지나지 못합니다. 빈칸에 / 또는 \\ 거울을 놓으면 90° 꺾입니다.",
  ],
  credit: "원작: “Laserphones”, USACO January 2009,",
  legend: { start: "광원", goal: "목표", paid: "거울, 비용 1" },
  invitation: "드래그해서 벽을 그려 보세요. C는 끌어서 옮길 수 있습니다.",
  paidMove: (direction, sign) => `${sign} 거울에서 ${towards(direction)} 꺾기`,
  freeRoute: "빛이 곧장 도착합니다.",
  layers: ["가로", "세로"],
  moves: {
    made: ({ from, to, move, paid }) =>
      ko`*${from}*에서 빛이 ${towards(move)} ${paid ? "꺾여" : "나아가"} *${to}*으로 갑니다`,
    refused: (from, move, why) =>
      `*${from}*에서는 *${obstacle(why)}* 빛이 ${towards(move)} 갈 수 없습니다.`,
    free: "거울이 필요 없어 비용이 0",
    paid: "꺾기는 비용이 1",
  },
  play: {
    how: "칸을 누를 때마다 /, \\, 빈칸으로 바뀝니다. 광원의 방향은 화살표로, 또는 광원을 눌러서 바꿉니다.",
    controls,
    hint({ move, sign, cell, first }) {
      if (first) return `광원을 ${towards(move)} 돌리세요.`;
      return sign
        ? `${cell}에 ${sign} 거울을 놓아 빛을 ${towards(move)} 보내세요.`
        : `${cell}에서는 빛이 직진하게 두세요.`;
    },
    slip: ({ move, sign, first }) =>
      first ? `${towards(move)} 쏘아서` : sign ? `빛을 ${towards(move)} 보내서` : "직진해서",
  },
  examples: {
    courtyard: "안뜰",
    sample: "예제 입력",
    detour: "돌아가는 길이 더 싸다",
    tie: "같은 비용, 다른 축",
    spiral: "나선",
  },
};
