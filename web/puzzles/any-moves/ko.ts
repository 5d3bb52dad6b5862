import type { PuzzleInfo } from "../../../wasm/facade/types.ts";
import { ko as particles } from "../../../wasm/messages/ko/particles.ts";
import { ruleKeys } from "../../../wasm/messages/ko/rules.ts";
import { ownRules } from "../../i18n/ko/rules.ts";
import { reasons as usualReasons } from "../defaults/ko.ts";
import { traitsOf } from "../defaults/traits.ts";
import type { ExtraWords } from "../words.ts";
import { joined, type MoveParts, partsOfMove, spaced } from "./parts.ts";

const otherWays: Record<string, string> = {
  "to the other pad": "다른 발판",
  "up-left": "왼쪽 위",
  "up-right": "오른쪽 위",
  "down-left": "왼쪽 아래",
  "down-right": "오른쪽 아래",
  "falling diagonal": "오른쪽 아래 대각선",
  "rising diagonal": "오른쪽 위 대각선",
};

export const named = (word: unknown) =>
  ownRules.choices[`${word}`] ?? otherWays[`${word}`] ?? `${word}`;

function nameMove({ isTurn, parts }: MoveParts): string {
  const ways = parts.map(({ way, cells }) =>
    joined(" ", particles`${named(way)}으로`, cells && `${cells}칸`),
  );
  return `${ways.join(", ")} ${isTurn ? "회전" : "이동"}`;
}

/** Short enough for a phone's buttons. */
const turns: Record<string, string> = {
  "turn-left": "좌회전",
  "turn-right": "우회전",
  "turn-back": "뒤로 돌기",
};

const reasons: Record<string, string> = {
  ...usualReasons,
  blocked: "들어갈 수 없는 칸이라서",
  outside: "맵의 끝이라서",
  spent: "K를 다 써서",
  straight: "같은 방향으로 너무 많이 가서",
  forbidden: "규칙이 허용하지 않아서",
};

export function ko(info: PuzzleInfo): ExtraWords {
  const act = (move: string) => nameMove(partsOfMove(info, move));
  const { budget } = traitsOf(info);
  return {
    legend: { paid: info.actions.some(({ sign }) => sign) ? "특별한 이동" : "" },
    freeRoute: "",
    parameter: (name) => (name === "k" ? "쓸 수 있는 횟수 (K)" : `${ruleKeys[name]}`),
    budgetLeft: (left, all) => `${all}번 중 ${left}번 남음`,
    kind: ({ name, sign, role, number }) =>
      role === "ground"
        ? joined(", ", name === "ground" ? sign : name || sign, number && `비용 ${number}`)
        : `${named(role)} ${sign}`,
    layer: ({ facing, held: { spent, keys, straight } }) =>
      joined(
        ", ",
        info.facings.length > 1 && named(facing),
        budget && `${spent}번 씀`,
        keys && `열쇠 ${spaced(keys)}`,
        straight && `연속 ${straight}번`,
      ) || "이 칸",
    moves: {
      made: ({ from, move, to }) => particles`*${from}*에서 ${act(move)}해 *${to}*으로 갑니다`,
      refused: (from, move, why) => `*${from}*에서는 *${reasons[why]}* ${act(move)}할 수 없습니다.`,
      price: ({ cost }) => `이 이동은 비용이 ${cost}`,
    },
    play: {
      how: info.moves.every(traitsOf(info).jumpOf)
        ? "갈 칸을 누르세요."
        : "방향키나 버튼으로 움직이거나, 갈 칸을 누르세요.",
      controls: Object.fromEntries(
        info.moves.map((move) => [move, turns[move] ?? act(move).replace(/(으?로)? 이동/, "")]),
      ),
      refused: (why) => `${reasons[why]} 갈 수 없습니다.`,
      hint: ({ move }) => `${act(move)}하세요.`,
      slip: ({ move }) => `${act(move)}해서`,
    },
  };
}
