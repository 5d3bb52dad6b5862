export const examples = [
  {
    name: "vault",
    rows: `
      00011100001110
      11011101101110
      10000101100010
      10111111111011
      10001100011111
      11101101011000
      00001101011011
      01111001000110`,
  },
  // The first sample of the BOJ statement.
  { name: "sample", rows: "011/111/110" },
  { name: "detour", rows: "01000/01010/01010/00010" },
] as const;
