// A worker cannot ask how much memory it uses, so this adds up what a JVM would hold for the objects
// that the program can reach. A method's locals are known only while it runs, so a weighing lasts for
// some steps, and each method that takes one adds its own.
import { bytesOfArray } from "./arrays.ts";
import { isArray, type JavaArray, type Reference } from "./types.ts";

let weighings = 0;

export class Weighing {
  bytes = 0;
  stepsLeft = 1000;
  private readonly id = ++weighings;
  private readonly places = new Set<number>();
  private readonly typedArrays = new Set<JavaArray>();
  private readonly waiting: Reference[] = [];

  constructor(private readonly mostBytes: number) {}

  /** True only the first time, since what the method held then may be garbage by now. */
  wants(place: number): boolean {
    return this.places.size < this.places.add(place).size;
  }

  add(values: unknown[]): void {
    const { waiting } = this;
    for (const value of values) this.meet(value);
    for (let next = waiting.pop(); next && this.bytes <= this.mostBytes; next = waiting.pop()) {
      if (!isArray(next)) for (const field of next.$references) this.meet(next[field]);
      else for (let index = 0; index < next.length; index++) this.meet(next[index]);
    }
  }

  private meet(value: unknown): void {
    if (typeof value !== "object" || value === null) return;
    const object = value as Reference;
    if (isArray(object) && object.$type.item?.letter) {
      // A mark would cost a short array more than it holds, so it is taken to have one owner.
      const { typedArrays } = this;
      if (Array.isArray(object) || typedArrays.size < typedArrays.add(object).size)
        this.bytes += bytesOfArray(object.$type, object.length);
    } else if (object.$seen !== this.id) {
      object.$seen = this.id;
      this.bytes += isArray(object) ? bytesOfArray(object.$type, object.length) : object.$bytes;
      this.waiting.push(object);
    }
  }
}
