// Reads and writes the outline of a WebAssembly binary: its sections, and the lists in them.

export const sectionIds = {
  type: 1,
  import: 2,
  function: 3,
  table: 4,
  global: 6,
  export: 7,
  code: 10,
};

const headerSize = 8;
const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

export class Reader {
  constructor(
    readonly bytes: Uint8Array,
    public at = 0,
  ) {}

  number(): number {
    let number = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      const byte = this.bytes[this.at++] ?? 0;
      number |= (byte & 127) << shift;
      more = byte > 127;
    }
    return number;
  }

  /** Bytes that follow their count. */
  sized(): Uint8Array {
    const size = this.number();
    this.at += size;
    return this.bytes.subarray(this.at - size, this.at);
  }

  list<Item>(item: (reader: Reader) => Item): Item[] {
    return Array.from({ length: this.number() }, () => item(this));
  }
}

export interface Section {
  id: number;
  content: Uint8Array;
}

export function sectionsOf(binary: Uint8Array): Section[] {
  const sections: Section[] = [];
  for (const reader = new Reader(binary, headerSize); reader.at < binary.length; )
    sections.push({ id: reader.number(), content: reader.sized() });
  return sections;
}

/** Debugging information counts from here, and an engine from the start of the binary. */
export function startOfCode(binary: Uint8Array): number {
  const code = sectionsOf(binary).find(({ id }) => id === sectionIds.code);
  return code ? code.content.byteOffset - binary.byteOffset : 0;
}

/** Ends on a byte with no sign bit, so that it reads alike as signed and as unsigned. */
export const number = (value: number): number[] =>
  value < 64 ? [value] : [(value & 127) | 128, ...number(value >>> 7)];

export const sized = (bytes: Iterable<number>): number[] => {
  const all = [...bytes];
  return [...number(all.length), ...all];
};

export const list = (items: number[][]): number[] => [...number(items.length), ...items.flat()];

export const binaryOf = (sections: { id: number; content: Iterable<number> }[]) =>
  Uint8Array.from([...header, ...sections.flatMap(({ id, content }) => [id, ...sized(content)])]);
