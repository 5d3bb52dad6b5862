// Lays the classes of ../library over the JDK's. The one named `java_lang_System` patches
// `java.lang.System`: its methods take the place of the real ones, and other classes may use it
// as they would the real one.
import { type ClassFile, type MethodFile, readClassFile } from "./class-file.ts";

export const patchNameOf = (name: string): string => `flipbeam/${name.replaceAll("/", "_")}`;

const withRealNames = (text: string) =>
  text.replace(/flipbeam\/((?:java|jdk|sun)_\w+)/g, (_, name: string) => name.replaceAll("_", "/"));

export const readOwnClass = (file: Uint8Array): ClassFile => readClassFile(file, withRealNames);

/** Such a constructor only calls its superclass's, and leaves the real one in place. */
const isEmptyConstructor = ({ name, readCode }: MethodFile) =>
  name === "<init>" && readCode?.().instructions.length === 3;

/**
 * A patch that implements `OwnFields` drops the real fields and their initialiser. A real method
 * that uses one is then reported as lacking, and never computes from a field that was not set.
 */
export function patched(real: ClassFile, patch: ClassFile): ClassFile {
  const hasOwnFields = patch.interfaces.includes("flipbeam/OwnFields");
  const kept = real.methods.filter(({ name }) => !hasOwnFields || name !== "<clinit>");
  return {
    ...real,
    fields: hasOwnFields ? patch.fields : real.fields,
    methods: [...kept, ...patch.methods.filter((method) => !isEmptyConstructor(method))],
  };
}
