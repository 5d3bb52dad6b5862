// The JDK's classes that the page does not have. A program that needs one is not at fault.

export class Absent {
  private readonly classes: Set<string>;
  private readonly packages: Set<string>;

  /** `present` has the files of the classes that are here. */
  constructor(names: string[], present: Iterable<string>) {
    this.classes = new Set(names);
    this.packages = new Set(names.map((name) => name.slice(0, name.lastIndexOf("."))));
    for (const file of present)
      this.packages.delete(file.slice(0, file.lastIndexOf("/")).replaceAll("/", "."));
  }

  /** Whether an import names an absent package or class, or a member of such a class. */
  has(imported: string): boolean {
    const parts = imported.split(".");
    const isInClass = parts.some((_, at) => this.classes.has(parts.slice(0, at + 1).join(".")));
    return isInClass || (parts.pop() === "*" && this.packages.has(parts.join(".")));
  }

  /** What a compiler's message is about, if that is absent. */
  blamedIn(message: string, imports: string[]): string | undefined {
    const needed = /class file for (\S+) not found/.exec(message)?.[1];
    const missing = /^package (\S+) does not exist/.exec(message)?.[1];
    if (needed || (missing && this.packages.has(missing))) return needed ?? missing;
    const name = missing?.split(".")[0] ?? /symbol: +\w+ ([\w$]+)/.exec(message)?.[1];
    if (!name) return undefined;
    const location = /location: package (\S+)/.exec(message)?.[1];
    const candidates = [...(location ? [`${location}.*`] : []), ...imports];
    return candidates
      .map((imported) => imported.replace("*", name))
      .find((imported) => imported.endsWith(`.${name}`) && this.has(imported));
  }
}
