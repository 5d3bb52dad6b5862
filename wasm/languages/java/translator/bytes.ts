// Reads the big-endian numbers of class files and archives.

export class Bytes {
  private readonly view: DataView;
  at = 0;

  constructor(private readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  get isDone(): boolean {
    return this.at >= this.bytes.length;
  }

  /** Moves on, and gives the place that it was at. */
  skip(count: number): number {
    this.at += count;
    return this.at - count;
  }

  u8(): number {
    return this.view.getUint8(this.skip(1));
  }

  i8(): number {
    return this.view.getInt8(this.skip(1));
  }

  u16(): number {
    return this.view.getUint16(this.skip(2));
  }

  i16(): number {
    return this.view.getInt16(this.skip(2));
  }

  i32(): number {
    return this.view.getInt32(this.skip(4));
  }

  i64(): bigint {
    return this.view.getBigInt64(this.skip(8));
  }

  f32(): number {
    return this.view.getFloat32(this.skip(4));
  }

  f64(): number {
    return this.view.getFloat64(this.skip(8));
  }

  take(count: number): Uint8Array {
    return this.bytes.subarray(this.skip(count), this.at);
  }

  /** A count, and then that many items. */
  list<Item>(item: () => Item): Item[] {
    const items: Item[] = [];
    for (let left = this.u16(); left > 0; left--) items.push(item());
    return items;
  }

  /** A length, and then the JVM's UTF-8, which encodes each half of a surrogate pair by itself. */
  text(): string {
    let text = "";
    for (const end = this.u16() + this.at; this.at < end; ) {
      let code = this.u8();
      if (code >= 0xe0) code = ((code & 15) << 12) | ((this.u8() & 63) << 6) | (this.u8() & 63);
      else if (code >= 0x80) code = ((code & 31) << 6) | (this.u8() & 63);
      text += String.fromCharCode(code);
    }
    return text;
  }
}
