// OpenJDK's javac, as the teavm-javac project exports it.
import type { Files } from "../translator/archive.ts";
import { loadExport } from "./teavm.ts";

export interface Diagnostic {
  file: string;
  /** In the file's text. */
  position: number;
  message: string;
}

interface Exported {
  setSdk(archive: Int8Array): void;
  onDiagnostic(
    listener: (found: Omit<Diagnostic, "file"> & { severity: string; fileName: string }) => void,
  ): void;
  clearSourceFiles(): void;
  clearOutputFiles(): void;
  addSourceFile(name: string, text: string): void;
  compile(): boolean;
  listOutputFiles(): string[];
  getOutputFile(name: string): Int8Array;
}

export class Javac {
  private compiler?: Exported;
  private errors: Diagnostic[] = [];

  private constructor(
    private readonly create: () => Exported,
    private readonly archives: Uint8Array[],
  ) {}

  static async load(binary: Uint8Array<ArrayBuffer>, archives: Uint8Array[]): Promise<Javac> {
    return new Javac((await loadExport(binary, "createCompiler")) as () => Exported, archives);
  }

  /** Takes the texts by their files' names. With errors there are no classes, and after a crash maybe neither. */
  compile(sources: Map<string, string>): { classes: Files; errors: Diagnostic[] } {
    this.compiler ??= this.started();
    const { compiler } = this;
    const classes: Files = new Map();
    this.errors = [];
    compiler.clearSourceFiles();
    compiler.clearOutputFiles();
    for (const [name, text] of sources) compiler.addSourceFile(name, text);
    try {
      for (const name of compiler.compile() ? compiler.listOutputFiles() : [])
        classes.set(name, new Uint8Array(compiler.getOutputFile(name)));
    } catch {
      this.compiler = undefined;
    }
    return { classes, errors: this.errors };
  }

  private started(): Exported {
    const compiler = this.create();
    for (const { buffer } of this.archives) compiler.setSdk(new Int8Array(buffer));
    compiler.onDiagnostic((found) => {
      if (found.severity !== "error") return;
      const { fileName: file, position, message } = found;
      this.errors.push({ file, position, message });
    });
    return compiler;
  }
}
