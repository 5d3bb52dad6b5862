// Writes a zip with the browser's own compressor, so that the page need not carry one.
import { Zip, ZipPassThrough } from "fflate";

class Deflated extends ZipPassThrough {
  override compression = 8;

  constructor(
    name: string,
    private readonly deflated: Uint8Array<ArrayBuffer>,
  ) {
    super(name);
  }

  protected override process(): void {
    this.ondata(null, this.deflated, true);
  }
}

export async function zipOf(texts: Record<string, string>): Promise<Blob> {
  const pieces: BlobPart[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece);
  });
  for (const [name, text] of Object.entries(texts)) {
    const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate-raw"));
    const file = new Deflated(name, new Uint8Array(await new Response(stream).arrayBuffer()));
    zip.add(file);
    file.push(new TextEncoder().encode(text), true);
  }
  zip.end();
  return new Blob(pieces);
}
