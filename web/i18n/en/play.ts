export const play = {
  open: "Try it yourself",
  board:
    "The game. Arrows move; when the board is reached with Tab, they move a cursor and Space taps.",
  score: "Your score",
  best: (best: number) => `; the best is ${best}`,
  noBest: "; there is no way on this map",
  wonBest: "You made it, and it cannot be done for less.",
  wonDearer: "You made it, but there is a cheaper way.",
  lost: "Lost in space. Undo takes that move back.",
  lostAtStart: "Lost before the first move. Edit the map, or take a new challenge.",
  refused: {
    none: "",
    blocked: "A wall is in the way.",
    outside: "The map ends there.",
    lost: "",
    forbidden: "",
  },
  piece: (sign: string) => `mirror ${sign}`,
  beamEnds: (cell: string) => `The beam ends at ${cell.toLowerCase()}.`,
  undo: "Undo",
  restart: "Restart",
  help: "Help",
  hint: "Hint",
  slip: "Where did I lose it?",
  solution: "Solution",
  stillBest: (total: string) => `That keeps the best, ${total}, in reach.`,
  bestFromHere: (total: string) => `From here the least is ${total} in all.`,
  noHint: "The goal cannot be reached from here. Undo a move or two.",
  nothingToHint: "You are there already.",
  noSlip: "Nowhere: the best is still in reach.",
  noSlipWon: "Nowhere: this is a best route.",
  slipAt: (move: number | undefined, cell: string, what: string) =>
    `The best was lost ${move === undefined ? "" : `with move ${move}, `}at ${cell.toLowerCase()}, by ${what}.`,
  goBack: "Go back to there",
  solutionShown: "A best route is on the board.",
  challenge: "Challenge",
  optimum: "Best possible",
  newChallenge: "New challenge",
  challengeIs: "A new map with that best score, on which the shortest-looking route costs more.",
  noChallenge: "No such map was found this time. Try again, or choose another score.",
};

export const quiz = {
  title: "Quiz me",
  score: (right: number, asked: number) => `${right} of ${asked} right`,
  next: "Next question",
  over: "No questions are left: the search is about to end.",
  again: "Start again",
  right: "Right.",
  wrong: (choice: string, answer: string) => `Not ${choice}; the answer is ${answer}.`,
  ends: { front: "Front", back: "Back" },
  ask: {
    end: (move: string) => `${move}. *Front or back?*`,
    pop: "*Which state pops next?*",
    landing: (from: string, move: string) =>
      `From *${from}* she ${move === "flip" ? "flips" : `steps ${move}`}. *Where does she land?*`,
    cost: (move: string) => `${move}. *What cost does it get?*`,
  },
  because: {
    end: "A free move keeps the present cost, so it belongs at the front; a paid one belongs behind every entry of that cost.",
    pop: {
      deque: "A deque always pops its front, the entry at the left.",
      heap: "A heap pops its cheapest entry, and among equals the oldest.",
      queue: "A queue pops its oldest entry, whatever its cost.",
      stack: "A stack pops its newest entry, whatever its cost.",
    },
    landing:
      "A move ends only when a wall stops her fall or she touches the goal, and only a flip changes her gravity.",
    cost: (from: number, price: number) =>
      `The state being expanded has cost ${from}, and this move adds ${price}.`,
  },
};
