// A user's program, run from a folder where the tarball is installed.
import { FlipbeamError, load, type Segment } from "flipbeam";

const fb = await load();
const cost: number | null = fb.cost("laser", "2 2\nC.\n*C\n");
const route: Segment[] = [...(fb.solve("walls", "[[0,1,0]]").route ?? [])];
console.log(cost, route.map(({ action }) => action).join());

try {
  // @ts-expect-error: the types know the puzzles' names.
  fb.cost("chess", "");
} catch (error) {
  if (error instanceof FlipbeamError) console.log(error.code);
}
