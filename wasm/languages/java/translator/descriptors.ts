// The JVM's way of writing types: `I` is int, `[J` is long[], and `Ljava/lang/String;` is a class.

export const isWide = (type: string): boolean => type === "J" || type === "D";

export const isReference = (type: string): boolean => type.length > 1;

/** Instructions name a class plainly, and an array by its descriptor. */
export const typeOfClass = (name: string): string => (name.startsWith("[") ? name : `L${name};`);

export const classOfType = (type: string): string =>
  type.startsWith("L") ? type.slice(1, -1) : type;

export const objectType = "Ljava/lang/Object;";
export const stringType = "Ljava/lang/String;";

/** Of a method's descriptor, such as `(II)V`. */
export function signatureOf(descriptor: string): { parameters: string[]; result: string } {
  const types: string[] = descriptor.match(/\[*(L[^;]+;|[A-Z])/g) ?? [];
  return { result: types.pop() ?? "V", parameters: types };
}

export function classesOfDescriptor(descriptor: string): string[] {
  const { parameters, result } = signatureOf(descriptor);
  const items = [...parameters, result].map((type) => type.replace(/^\[+/, ""));
  return items.filter(isReference).map(classOfType);
}

/** What a field of the type holds at first, in JavaScript. */
export const zeroOf = (type: string): string =>
  isReference(type) ? "null" : type === "J" ? "0n" : "0";
