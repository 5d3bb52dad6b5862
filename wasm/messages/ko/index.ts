// The Korean of en/index.ts.

import type { Problem } from "../../bindings/types.ts";
import { number, type PageMessages } from "../en/index.ts";
import { spacedSigns, visible } from "../quoting.ts";
import { mistakes } from "./mistakes.ts";
import { ko } from "./particles.ts";
import { badRules, ruleKeys } from "./rules.ts";

/** The page has put its Korean name there. */
const puzzleOf = ({ puzzle }: Problem) => puzzle;
const lineNumbers: Record<string, string> = {
  last: "마지막 수(F)",
  start: "시작점(N 또는 S)",
  goal: "도착점(K 또는 G)",
  up: "위로 가는 칸 수(U)",
  down: "아래로 가는 칸 수(D)",
};

const place = ({ line, column }: Problem["at"]) => `${line}번째 줄 ${column}번째 글자`;
const promised = (p: Problem) => `첫 줄에는 ${number(p.expected)}행이라고 되어 있는데`;

export const korean: PageMessages = {
  problems: {
    no_map: () => "이 글에는 맵이 없습니다.",
    input_too_large: (p) => `입력이 제한인 ${p.expected / 2 ** 20} MiB보다 큽니다.`,
    map_too_large: (p) =>
      p.found > 0
        ? `맵의 칸 수가 제한인 ${Math.sqrt(p.found)} × ${Math.sqrt(p.found)}칸을 넘습니다.`
        : ko`맵의 행이나 열의 수가 제한인 ${p.expected}을 넘습니다.`,
    map_too_small: () => "맵에는 칸이 두 개 이상 있어야 합니다.",
    bad_header: () => "이 수들은 이 문제의 입력 형식에 맞는 맵의 크기가 아닙니다.",
    bad_cell: (p) =>
      `${visible(p.sign)} 문자는 칸이 아닙니다. 쓸 수 있는 문자: ${spacedSigns(p.allowed)}`,
    row_length: (p) => `이 행은 ${number(p.expected)}칸이어야 하는데 ${number(p.found)}칸입니다.`,
    missing_rows: (p) => `${promised(p)} ${number(p.found)}행뿐입니다.`,
    extra_rows: (p) => `${promised(p)} ${number(p.found)}행이 있습니다.`,
    uneven_gap: (p) =>
      `칸 사이의 간격이 고르지 않습니다. 빈칸은 ${p.allowed} 문자로 적고, 한 줄에 한 행씩 적어 주세요.`,
    unclosed_list: () => "괄호가 닫히지 않은 채 목록이 끝나서 행이 빠졌을 수 있습니다.",
    second_map: () => "여기서 두 번째 맵이 시작됩니다. 맵은 한 번에 하나만 넣어 주세요.",
    end_count: (p) =>
      p.found === 0
        ? ko`맵에 ${p.sign}이 없습니다. ${p.expected}개가 필요합니다.`
        : ko`${p.sign}은 ${p.expected}개여야 하는데 ${number(p.found)}개입니다${p.places[0] ? ": " : "."}` +
          `${p.places.map(place).join(", ")}${p.places[0] ? (p.found > p.places.length ? ", …" : ".") : ""}`,
    corner_wall: () => "첫 칸과 마지막 칸은 시작점과 도착점이므로 벽일 수 없습니다.",
    bad_number: (p) =>
      `여기에는 ${number(p.found)}부터 ${number(p.expected)}까지의 정수가 와야 합니다.`,
    missing_numbers: () => "이 문제의 입력에는 여기에 수가 더 있어야 합니다.",
    extra_numbers: () => "입력은 이 수 앞에서 이미 끝났습니다.",
    case_count: (p) => `테스트 케이스가 ${number(p.expected)}개라고 했는데 ${p.found}개입니다.`,
    wrong_puzzle: (p) => `문자로 보아 이것은 ${puzzleOf(p)} 문제의 맵입니다.`,
    invalid_map: () => "맵이 손상되어 읽을 수 없습니다.",
    link_damaged: () => "링크가 잘렸거나 손상되어 맵을 열 수 없습니다.",
    link_too_new: () =>
      "더 새로운 Flipbeam에서 만들었거나 손상된 링크입니다. 새 버전에서 열어 보세요.",
    too_large_to_step: (p) =>
      `탐색 과정은 ${p.expected} × ${p.expected} 크기의 맵까지 볼 수 있습니다.`,
    over_budget: (p) => `탐색이 제한인 ${number(p.expected)}단계에서 중단되었습니다.`,
    too_many_states: (p) =>
      `칸마다 상태가 ${number(p.found)}개여서, 이 맵은 상태 수 제한인 ${number(p.expected)}개를 넘습니다.`,
    columns_first: (p) =>
      `첫 줄이 행, 열 순서인데 ${puzzleOf(p)} 문제의 입력은 열의 수가 먼저입니다.`,
    rows_first: (p) => `첫 줄이 열, 행 순서인데 ${puzzleOf(p)} 문제의 입력은 행의 수가 먼저입니다.`,
    foreign_wall: (p) =>
      `${p.sign} 문자를 벽으로 읽었습니다. ${puzzleOf(p)} 문제의 벽은 ${p.allowed} 문자입니다.`,
    too_much_text: (p) =>
      `맵이 아닌 글이 제한인 ${p.expected / 2 ** 20} MiB보다 많습니다. 맵만 넣어 주세요.`,
    bad_encoding: () =>
      "UTF-8로 읽을 수 없는 바이트입니다. CP949나 Windows-1252 같은 다른 인코딩의 파일이라면 UTF-8로 저장해 주세요.",
    size_disagrees: (p) =>
      `여기에 적힌 크기가 읽은 맵의 크기인 ${number(p.found)}행 ${number(p.expected)}열과 맞지 않습니다.`,
    unclear_size: () => "어느 수가 행의 수인지 알 수 없습니다. 한 줄에 한 행씩 적어 주세요.",
    missing_parameter: ({ sign }) =>
      lineNumbers[sign]
        ? `${lineNumbers[sign]} 값이 없습니다.`
        : `이 문제의 입력에는 맵과 함께 ${sign === "k" ? "K" : sign} 값이 있어야 합니다.`,
    bad_parameter: (p) =>
      `${p.sign.toUpperCase()} 값은 ${number(p.expected)} ${p.found < p.expected ? "이상이어야" : "이하여야"} 하는데 ${p.found}입니다.`,
    skipped_row: () => "행처럼 보이지만 맵의 일부로 읽지 않았습니다.",
    bad_rules: badRules,
    bad_end: (p) =>
      p.expected > 0
        ? `여기에는 시작점이나 도착점을 나타내는 1부터 ${p.expected}까지의 수가 필요합니다.`
        : "이 칸은 벽이거나 반대쪽 끝이어서 시작점이나 도착점이 될 수 없습니다.",
    blank_cells: (p) =>
      `비어 있는 셀을 빈칸으로 읽었습니다. 이 문제의 빈칸은 ${p.allowed} 문자입니다.`,
    unused_value: (p) =>
      `여기에 ${p.sign} 값이 있지만 이 문제의 입력에는 없는 값입니다. 맞는 문제를 고르거나 이 값을 지워 주세요.`,
    two_parameters: (p) =>
      `${p.sign.toUpperCase()} 값이 여기서는 ${p.found}, 다른 곳에서는 ${p.expected}입니다. 한 번만 적어 주세요.`,
    other_judge: (p) =>
      `글에 적힌 문제(${p.sign})가 고른 문제와 다릅니다. 그 문제를 고르거나 글에서 문제 번호를 지워 주세요.`,
    skipped_number: () => "이 문제의 입력에는 크기 위에 오는 수가 없어서 이 수는 읽지 않았습니다.",
  },
  mistakes,
  ruleKeys,
  noWay: "갈 수 있는 길이 없습니다.",
  at: (at, what) => `${place(at)}: ${what}`,
  unsolvableSize: "이 크기에서는 풀 수 있는 맵이 없습니다.",
  beyondJudge: ({ id, leastSide, side, mostCells, square, parameters, promises, form, rules }) =>
    `${rules ? "이 규칙" : `원래 문제(${id})`}의 제한을 벗어난 맵입니다: ${[
      `한 변 ${leastSide}~${number(side)}`,
      ...(mostCells ? [`전체 2~${number(mostCells)}칸`] : []),
      ...(square ? ["정사각형"] : []),
      ...parameters.map(({ least, most, withinCells }) =>
        least === most ? `K = ${most}` : `K ${least}~${withinCells ? "전체 칸 수" : most}`,
      ),
      ...(promises.has ? [`${[...promises.has].join(" 또는 ")} 칸이 하나 이상`] : []),
      ...(promises.keysOnce ? ["앞쪽 열쇠와 그 문이 하나씩"] : []),
      ...(promises.numbersOnce ? ["가장 작은 수부터 하나씩"] : []),
      ...(promises.walled ? ["가장자리는 모두 벽"] : []),
      ...(form.cells === "rectangles" ? [`직사각형 1~${side}개`] : []),
    ].join(", ")}.`,
};
