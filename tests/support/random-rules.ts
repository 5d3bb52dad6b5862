// Rule files and their inputs, drawn from every key in docs/rules.md that bears on an answer.
import { eachCell } from "./manual-solver.ts";

/** What a facing given as 1 to 4 usually means. */
const numbered = ["right", "left", "down", "up"];

/** Each is on or off for a whole file, so that the few which a fast path supports come up alone. */
const features = ["costs", "budget", "keys", "turns", "facings", "long", "signs", "far", "twins"];
/** No fast path supports these, so they are rarer. */
const rareFeatures = ["straight", "heights", "pads", "ice"];

function chanceOf(random) {
  return {
    percent: (share) => random(100) < share,
    between: (least, most) => least + random(most - least + 1),
    oneOf: (choices) => choices[random(choices.length)],
  };
}

const defined = (values) =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== false && value !== ""));

function randomShape({ percent, between, oneOf }, has) {
  const go = oneOf([
    ...["step", "step", "step"],
    ...(has.far ? ["jump", "jump", "square"] : []),
    ...(has.long ? ["slide", "slide", "run", "run"] : []),
    ...(has.facings ? ["turn"] : []),
    ...(has.pads ? ["teleport"] : []),
  ]);
  if (go === "teleport") return { go };
  if (go === "turn") return { go, ways: oneOf(["both", "both", "left", "right", "back"]) };
  const far = oneOf([1, 1, 2, 2, 3, 9]);
  const shortest = between(1, 2);
  const ways = oneOf([
    ...["all", "all", "all", "all", "left", "right", "up", "down"],
    ...(go === "run" ? [] : ["diagonal", "eight", "eight"]),
    ...(has.facings ? ["ahead", "ahead", "ahead", "back"] : []),
  ]);
  const cellCost = has.costs && percent(30) && between(1, 3);
  const shape = {
    step: { ways, cell_cost: has.ice && cellCost },
    slide: { ways, cell_cost: cellCost },
    run: { ways, shortest, longest: shortest + between(0, 2), cell_cost: cellCost },
    jump: { far, aside: between(0, Math.min(far, 2)) },
    square: { reach: between(1, 2) },
  }[go];
  const mayTurn = has.turns && !/ahead|back/.test(shape.ways);
  return defined({
    go,
    ...shape,
    turn_cost: mayTurn && percent(70) && oneOf([1, 3, 100]),
    turn_on: mayTurn && has.signs && percent(30) && oneOf([".", "~", ".#"]),
  });
}

export function randomRules(random) {
  const chance = chanceOf(random);
  const { percent, between, oneOf } = chance;
  const has = Object.fromEntries(features.map((name) => [name, percent(35)]));
  for (const name of rareFeatures) has[name] = percent(15);
  const cells = [
    defined({ sign: ".", cost: has.costs && percent(20) && between(1, 2) }),
    { sign: "#", is: "wall" },
  ];
  if (has.signs || has.costs) cells.push({ sign: "~", cost: has.costs ? between(0, 5) : 0 });
  if (has.keys) cells.push({ sign: "a", is: "key", door: "A" }, { sign: "b", is: "key" });
  if (has.heights) cells.push({ sign: "p", through: "r", height: 1 });
  if (has.pads) cells.push({ sign: "1", through: "2", is: "pad" });
  if (has.ice) cells.push({ sign: "=", slippery: true });
  const signs = eachCell(cells)
    .map(({ sign, door = "" }) => sign + door)
    .join("");
  const someSigns = () => [...signs].filter((sign) => percent(sign === "." ? 80 : 50)).join("");

  const usualCost = oneOf([0, 1, 1, 1, 3]);
  const shapes = [];
  const moves = Array.from({ length: between(1, 4) }, (_, row) => {
    const shape = has.twins && row > 0 && percent(60) ? oneOf(shapes) : randomShape(chance, has);
    shapes.push(shape);
    return defined({
      ...shape,
      cost: has.costs ? oneOf([0, 1, 1, 2, 5, 40]) : usualCost,
      spends: has.budget && percent(50),
      from: has.signs && percent(25) && someSigns(),
      ...(has.heights &&
        /step|jump|square/.test(shape.go) && {
          most_rise: percent(70) && between(0, 2),
          pays: percent(30) && oneOf(["number", "difference"]),
        }),
      onto:
        !/turn|teleport/.test(shape.go) && (has.signs || has.twins) && percent(50) && someSigns(),
    });
  });

  const at = oneOf(["corners", "signs", "before", "after"]);
  const isNumbered = at === "before" || at === "after";
  const facing = () => oneOf(["left", "right", "up", "down", ...(isNumbered ? ["given"] : [])]);
  const isSteered = moves.some(({ go, ways }) => go === "turn" || /ahead|back/.test(ways));
  const ends = defined({
    at,
    several: at === "signs" && percent(40),
    may_meet: isNumbered && percent(50),
    may_be_walls: at !== "signs" && percent(20),
    start_height: at === "signs" && has.heights && between(0, 3),
    goal_height: at === "signs" && has.heights && between(0, 3),
    start_facing: (isSteered || (has.facings && percent(40))) && facing(),
    goal_facing: has.facings && percent(40) && facing(),
    all_keys: has.keys && percent(25),
    pay_start: cells.some(({ cost }) => cost > 0) && percent(40),
  });
  const budget = moves.some(({ spends }) => spends) && { given: "own_line", most: 3 };
  const straight = has.straight && { at_most: between(1, 3), no_u_turn: percent(50) };
  const input = !budget && !isNumbered && percent(30) && { size: "none" };
  return defined({ version: 1, cells, moves, straight, budget, ends, input });
}

/** A board for the manual's solver, and the same as input. */
export function randomBoard(random, { cells, ends, budget }, rows, cols) {
  const { percent, between, oneOf } = chanceOf(random);
  const others = eachCell(cells)
    .slice(1)
    .filter(({ is }) => is !== "pad")
    .flatMap(({ sign, door }) => (door ? [sign, door] : sign));
  const crowding = between(5, 50);
  const grid = Array.from({ length: rows }, () =>
    Array.from({ length: cols }, () => (percent(crowding) ? oneOf(others) : ".")),
  );
  const anywhere = () => [random(rows), random(cols)];
  // One may fall on another, and leave a pad with no partner.
  for (const { sign } of eachCell(cells).filter(({ is }) => is === "pad"))
    for (const [row, col] of [anywhere(), anywhere()]) grid[row][col] = sign;
  const start = ends.at === "corners" ? [0, 0] : anywhere();
  const apart = () => {
    const cell = anywhere();
    return `${cell}` === `${start}` && !ends.may_meet ? apart() : cell;
  };
  const goals = ends.at === "corners" ? [[rows - 1, cols - 1]] : [apart()];
  if (ends.several) goals.push(apart(), apart());
  for (const [row, col] of [start, ...goals])
    if (ends.at === "signs" || (grid[row][col] === "#" && !ends.may_be_walls)) grid[row][col] = ".";

  const [startFacing, goalFacing] = [ends.start_facing, ends.goal_facing].map((facing) =>
    facing === "given" ? oneOf(numbered) : facing,
  );
  return { grid, start, goals, k: budget ? between(0, 3) : 0, startFacing, goalFacing };
}

export function inputOf(
  { ends, budget, input },
  { grid, start, goals, k, startFacing, goalFacing },
) {
  const written = grid.map((row) => [...row]);
  if (ends.at === "signs") {
    for (const [row, col] of goals) written[row][col] = "G";
    written[start[0]][start[1]] = "S";
  }
  const line = ([row, col], stated, facing) =>
    `${row + 1} ${col + 1} ${stated === "given" ? numbered.indexOf(facing) + 1 : ""}`;
  const numbers = [
    line(start, ends.start_facing, startFacing),
    line(goals[0], ends.goal_facing, goalFacing),
  ];
  return [
    ...(budget ? [k] : []),
    ...(input ? [] : [`${grid.length} ${grid[0].length}`]),
    ...(ends.at === "before" ? numbers : []),
    ...written.map((row) => row.join("")),
    ...(ends.at === "after" ? numbers : []),
  ].join("\n");
}
