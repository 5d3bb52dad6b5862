// What docs/rules.md says that a rule file means, with nothing of the core's and no care for speed.
// `rules` is the parsed file. A board is { grid, start, goals, k, startFacing, goalFacing }, where
// marked ends are blank ground in the grid, and a cell is [row, column].

const straight = { left: [0, -1], right: [0, 1], up: [-1, 0], down: [1, 0] };
// biome-ignore format: a short table
const diagonal = [[-1, -1], [-1, 1], [1, -1], [1, 1]];
const eight = [...Object.values(straight), ...diagonal];
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);
const clockwise = ([row, col]) => [col, -row];
const opposite = ([row, col]) => [-row, -col];
const same = (one, other) => one[0] === other[0] && one[1] === other[1];

function withUsualValues(row) {
  const usual = {
    step: { ways: "all", cell_cost: 0 },
    slide: { ways: "all", cell_cost: 0 },
    run: { ways: "all", cell_cost: 0, shortest: 1, longest: 3 },
    jump: { far: 2, aside: 1 },
    square: { reach: 2 },
    turn: { ways: "both" },
  }[row.go];
  return { cost: 1, turn_cost: 0, ...usual, ...row };
}

const goesByFacing = ({ go, ways }) => go === "turn" || ways === "ahead" || ways === "back";

/** Each way that a row can go, as { by }, or { faces } for a turn on the spot. */
function waysOf(row, facing) {
  if (row.go === "teleport") return [{ teleports: true }];
  if (row.go === "turn") {
    const right = clockwise(facing);
    const left = opposite(right);
    const turned = { both: [left, right], right: [right], left: [left], back: [opposite(facing)] };
    return turned[row.ways].map((faces) => ({ faces }));
  }
  if (row.go === "jump" || row.go === "square") {
    const near = range(-(row.far ?? row.reach), row.far ?? row.reach);
    const isReached = (down, across) =>
      row.go === "square"
        ? down + across > 0
        : Math.max(down, across) === row.far && Math.min(down, across) === row.aside;
    return near
      .flatMap((down) => near.map((across) => ({ by: [down, across] })))
      .filter(({ by }) => isReached(Math.abs(by[0]), Math.abs(by[1])));
  }
  const units = {
    all: Object.values(straight),
    ahead: [facing],
    back: [facing && opposite(facing)],
    diagonal,
    eight,
  }[row.ways] ?? [straight[row.ways]];
  const lengths = row.go === "run" ? range(row.shortest, row.longest) : [1];
  return units.flatMap((unit) =>
    lengths.map((length) => ({ by: [unit[0] * length, unit[1] * length], unit, length })),
  );
}

function wentFarthest([down, across]) {
  return [
    Math.abs(down) >= Math.abs(across) ? Math.sign(down) : 0,
    Math.abs(across) >= Math.abs(down) ? Math.sign(across) : 0,
  ];
}

/** A row for each sign, where one row stands for several. */
export const eachCell = (cells) =>
  cells.flatMap(({ through, ...cell }) =>
    range(0, through ? through.charCodeAt(0) - cell.sign.charCodeAt(0) : 0).map((later) => ({
      ...cell,
      sign: String.fromCharCode(cell.sign.charCodeAt(0) + later),
      height: (cell.height ?? 0) + later,
    })),
  );

export function gameOf(rules, board) {
  const { ends = {}, straight: limit } = rules;
  const cells = eachCell(rules.cells);
  const rows = rules.moves.map(withUsualValues);
  const shapeOf = ({ cost, spends, from, onto, pays, most_rise, ...rest }) =>
    `${Object.entries(rest).sort()}`;
  const moves = [...new Set(rows.map(shapeOf))].map((shape) =>
    rows.filter((row) => shapeOf(row) === shape),
  );
  const hasFacings =
    rows.some(goesByFacing) || Boolean(board.startFacing || board.goalFacing || limit);
  const mindsFacing = hasFacings || rows.some((row) => row.turn_cost > 0 || row.turn_on);

  const signAt = ([row, col]) => board.grid[row]?.[col];
  const wall = cells.find(({ is }) => is === "wall")?.sign;
  const keys = cells.filter(({ is }) => is === "key");
  const groundAt = (at) => cells.find(({ sign, is }) => sign === signAt(at) && !is) ?? cells[0];
  const priceAt = (at) => groundAt(at).cost ?? 0;
  const heightAt = (at) =>
    (same(at, board.start) ? ends.start_height : undefined) ??
    (board.goals.some((goal) => same(goal, at)) ? ends.goal_height : undefined) ??
    groundAt(at).height;
  const pads = board.grid
    .flatMap((signs, row) => signs.map((_, col) => [row, col]))
    .filter((at) => cells.some(({ sign, is }) => is === "pad" && sign === signAt(at)));
  const partnerOf = (at) => pads.find((pad) => signAt(pad) === signAt(at) && !same(pad, at));
  const padsCarry = rows.every(({ go }) => go !== "teleport");
  const heldAfter = (held, at) =>
    keys.map(({ sign }) => (held.includes(sign) || sign === signAt(at) ? sign : "")).join("");
  const needed = keys.filter(({ sign }) => board.grid.some((row) => row.includes(sign)));

  function canLand(row, at, held) {
    const sign = signAt(at);
    if (sign === undefined || (row.onto ? !row.onto.includes(sign) : sign === wall)) return false;
    return keys.every((key) => key.door !== sign || held.includes(key.sign));
  }

  /** The state and the cost after going that way by that row, or nothing if the row does not fit. */
  function attempt(row, { by, unit, length, faces, teleports }, state) {
    if (row.from && !row.from.includes(signAt(state.at))) return undefined;
    if (row.spends && state.spent === board.k) return undefined;
    const spent = state.spent + (row.spends ? 1 : 0);
    if (faces) return { state: { ...state, facing: faces, spent, inRow: 0 }, cost: row.cost };
    if (teleports) {
      const at = partnerOf(state.at);
      return at && { state: { ...state, at, spent, inRow: 0 }, cost: row.cost + priceAt(at) };
    }

    const along = (count, step) => [state.at[0] + count * step[0], state.at[1] + count * step[1]];
    const isOpen = (count) => canLand(row, along(count, unit), state.held);
    let count = length ?? 0;
    if (row.go === "run" && !range(1, length).every(isOpen)) return undefined;
    if (row.go === "slide" && isOpen(1)) while (isOpen(count + 1)) count++;
    const canGo = (from, to) =>
      canLand(row, to, state.held) && heightAt(to) - heightAt(from) <= (row.most_rise ?? Infinity);
    if (!canGo(state.at, unit ? along(count, unit) : along(1, by))) return undefined;
    const slipsOn = (at) => groundAt(at).slippery && canGo(at, along(count + 1, unit));
    while (row.go === "step" && slipsOn(along(count, unit))) count++;
    const at = unit ? along(count, unit) : along(1, by);
    const climb = { number: heightAt(at), difference: Math.abs(heightAt(at) - heightAt(state.at)) };

    const facing = goesByFacing(row) ? state.facing : wentFarthest(by);
    const turns =
      state.facing &&
      !same(facing, state.facing) &&
      (hasFacings || !same(opposite(facing), state.facing));
    if (turns && row.turn_on && !row.turn_on.includes(signAt(state.at))) return undefined;
    const inRow = limit ? 1 + (state.inRow > 0 && same(facing, state.facing) ? state.inRow : 0) : 0;
    const goesBack = state.inRow > 0 && same(opposite(facing), state.facing);
    if (inRow > limit?.at_most || (goesBack && limit.no_u_turn)) return undefined;
    return {
      lands: at,
      state: {
        at: (padsCarry && partnerOf(at)) || at,
        facing: mindsFacing && facing,
        spent,
        held: heldAfter(state.held, at),
        inRow,
      },
      cost:
        row.cost +
        (climb[row.pays] ?? 0) +
        priceAt(at) +
        count * (row.cell_cost ?? 0) +
        (turns ? row.turn_cost : 0),
    };
  }

  return {
    padsCarry,
    isBlocked: signAt(board.start) === wall,
    /** With no facing, the player may face any way. */
    start: {
      at: board.start,
      facing: straight[board.startFacing],
      spent: 0,
      inRow: 0,
      held: heldAfter("", board.start),
    },
    startCost: ends.pay_start
      ? priceAt(board.start) + (rows[0].pays === "number" ? heightAt(board.start) : 0)
      : 0,
    next: (state) =>
      moves.flatMap((twins) =>
        waysOf(twins[0], state.facing).flatMap(
          (way) => twins.map((row) => attempt(row, way, state)).find(Boolean) ?? [],
        ),
      ),
    isGoal: ({ at, facing, held }) =>
      board.goals.some((goal) => same(goal, at)) &&
      (!board.goalFacing || !facing || same(facing, straight[board.goalFacing])) &&
      (!ends.all_keys || needed.every(({ sign }) => held.includes(sign))),
  };
}

const nameOf = ({ at, facing, spent, held, inRow }) => `${at} ${facing} ${spent} ${held} ${inRow}`;

/** The least cost, or null. States wait in a list for each cost. */
export function leastCost(game) {
  if (game.isBlocked) return null;
  const waiting = [];
  waiting[game.startCost] = [game.start];
  const done = new Set();
  for (let cost = 0; cost < waiting.length; cost++) {
    for (const state of waiting[cost] ?? []) {
      if (done.has(nameOf(state))) continue;
      if (game.isGoal(state)) return cost;
      done.add(nameOf(state));
      for (const move of game.next(state)) {
        waiting[cost + move.cost] ??= [];
        waiting[cost + move.cost].push(move.state);
      }
    }
  }
  return null;
}

/** Whether the moves of the game can draw these segments, at their costs, and end at the goal. */
export function isWinningRoute(game, segments) {
  let states = [game.start];
  for (const { action, from, to, cost } of segments) {
    // The move before it has ended there already.
    if (action === "teleport" && game.padsCarry) {
      states = states.filter(({ at }) => same(at, [to.row, to.col]) && cost === 0);
      continue;
    }
    const [down, across] = [to.row - from.row, to.col - from.col];
    const isLine = action === "walk" && down * across === 0;
    // These mark what has been paid for already: the first cell, and a move into a wall.
    const isMark = action === "start" || (down === 0 && across === 0 && cost === 0);
    const steps = isLine ? Math.abs(down + across) : 1;
    let walkers = states.map((state) => ({ state, paid: 0 }));
    for (let step = 1; step <= steps; step++) {
      const stop = [from.row + (down * step) / steps, from.col + (across * step) / steps];
      const onward = walkers.flatMap(({ state, paid }) =>
        game.next(state).map((move) => ({ ...move, paid: paid + move.cost })),
      );
      const fitting = onward.filter(
        ({ state, lands, paid }) => same(lands ?? state.at, stop) && paid <= cost,
      );
      walkers = [...new Map(fitting.map((one) => [nameOf(one.state) + one.paid, one])).values()];
    }
    const arrived = walkers.filter(({ paid }) => paid === cost).map(({ state }) => state);
    const all = isMark ? [...states, ...arrived] : arrived;
    states = [...new Map(all.map((state) => [nameOf(state), state])).values()];
  }
  return states.some(game.isGoal);
}
