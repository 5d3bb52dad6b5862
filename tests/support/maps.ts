// The statements' samples (USACO).
export const gravitySample = "5 5\n#####\n#...#\n#...D\n#C...\n##.##\n";
export const laserSample =
  "7 8\n.......\n......C\n......*\n*****.*\n....*..\n....*..\n.C..*..\n.......\n";

/** A gravity map of seeded noise, which no link can compress. */
export function noisyGravity(side: number) {
  let seed = side;
  const cell = () => {
    seed = (Math.imul(seed, 1103515245) + 12345) >>> 0;
    return seed >>> 31 ? "#" : ".";
  };
  const rows = Array.from({ length: side }, () => Array.from({ length: side }, cell).join(""));
  rows[0] = `C${rows[0]?.slice(1)}`;
  rows[1] = `D${rows[1]?.slice(1)}`;
  return `${side} ${side}\n${rows.join("\n")}\n`;
}

export const hostileText = `</script></title>"'><img src=x onerror=alert(1)><!-- & $&`;
