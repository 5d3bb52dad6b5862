// What translated code may refer to. Each call gives JavaScript, and notes what that needs.
import type { Field, JavaClass, Method } from "./classes.ts";

export interface Names {
  method(method: Method): string;
  /** The property under which objects have a virtual method, here called as one of `owner`. */
  selector(key: string, owner: JavaClass): string;
  staticField(field: Field): string;
  /** The constructor of a class's objects. */
  creator(type: JavaClass): string;
  /** A statement that initialises the class, unless that is sure to be done when `user` runs. */
  initialise(type: JavaClass, user?: JavaClass): string;
  /** The `JavaType` of a descriptor, as `user` sees it. */
  type(descriptor: string, user: JavaClass): string;
  /** A property that is true of the class's instances. */
  mark(type: JavaClass): string;
  string(text: string): string;
}

/** The depth of its class tells it from a field that it hides. */
export const propertyOf = ({ name, owner }: Field): string => `${name}$${owner.lineage.length}`;

/** An expression that ends the run as one that cannot be judged. */
export const lacking = (name: string): string =>
  `$.lack(${JSON.stringify(name.replaceAll("/", "."))})`;
