/** The first `share` of a polyline's length. */
export function partOf(points: readonly number[], share: number): number[] {
  const legs: { x: number; y: number; dx: number; dy: number }[] = [];
  for (let at = 2; at < points.length; at += 2) {
    const [x = 0, y = 0, toX = 0, toY = 0] = points.slice(at - 2, at + 2);
    legs.push({ x, y, dx: toX - x, dy: toY - y });
  }
  let left = share * legs.reduce((sum, { dx, dy }) => sum + Math.hypot(dx, dy), 0);
  const part = points.slice(0, 2);
  for (const { x, y, dx, dy } of legs) {
    const length = Math.hypot(dx, dy);
    if (left <= 0 || length === 0) continue;
    const taken = Math.min(1, left / length);
    part.push(x + dx * taken, y + dy * taken);
    left -= length;
  }
  return part;
}
