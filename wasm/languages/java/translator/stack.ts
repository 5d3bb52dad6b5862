// The JVM's operand stack while a method is translated. Each place has a variable, `s0` and up.
// A constant or a local variable is not copied there until it must be.
import { isWide } from "./descriptors.ts";

/** The second place that a long or a double takes. */
const filler = "";

export class Stack {
  /** What each place holds, in JavaScript. None names the variable of a higher place. */
  private entries: string[] = [];
  /** How many variables have been used. */
  size = 0;

  constructor(private readonly emit: (statement: string) => void) {}

  /** What a jump's target finds, once the stack is settled. */
  get shape(): string[] {
    return [...this.entries];
  }

  set shape(entries: string[]) {
    this.entries = [...entries];
    this.size = Math.max(this.size, entries.length);
  }

  /** For a constant or a variable. */
  push(code: string, type: string): void {
    this.entries.push(code);
    if (isWide(type)) this.entries.push(filler);
  }

  /** For an expression, which is worked out now. */
  compute(code: string, type: string): void {
    const variable = this.variable(this.entries.length);
    this.emit(type === "V" ? `${code};` : `${variable} = ${code};`);
    if (type !== "V") this.push(variable, type);
  }

  pop(): string {
    return this.entries.pop() || (this.entries.pop() ?? "");
  }

  /** The deepest first. */
  popMany(count: number): string[] {
    return Array.from({ length: count }, () => this.pop()).reverse();
  }

  get top(): string {
    return this.entries.at(-1) ?? "";
  }

  drop(count: number): void {
    this.entries.length -= count;
  }

  /** Copies the top `count` places, and puts the copy below `under` more. */
  copy(count: number, under: number): void {
    const { entries } = this;
    if (under > 0) this.settle();
    entries.push(...entries.slice(-count));
    if (under === 0) return;
    this.settle();
    const bottom = entries.length - 2 * count - under;
    for (let place = entries.length - count - 1; place >= bottom; place--)
      this.move(place, place >= bottom + count ? place - count : place + count + under);
  }

  /** Puts each value in its own variable. With `only`, that is a local which is about to change. */
  settle(only?: string): void {
    for (const [place, code] of this.entries.entries())
      if (only === undefined || code === only) this.move(place, place);
  }

  private move(place: number, from: number): void {
    const code = this.entries[from] ?? filler;
    const variable = code === filler ? filler : this.variable(place);
    if (code !== variable) this.emit(`${variable} = ${code};`);
    this.entries[place] = variable;
  }

  private variable(place: number): string {
    this.size = Math.max(this.size, place + 1);
    return `s${place}`;
  }
}
