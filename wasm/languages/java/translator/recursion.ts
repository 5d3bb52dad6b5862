// Finds the methods of a program that can call themselves, since those may go deeper than a browser's stack.
import { type ClassPath, keyOf, type Method } from "./classes.ts";
import type { Instruction } from "./instructions.ts";

/** The program's own methods that an instruction may call. */
export function calleesOf(instruction: Instruction, program: ClassPath): Method[] {
  if (instruction.op !== "invoke") return [];
  const owner = program.find(instruction.member.owner);
  const key = keyOf(instruction.member);
  const others = instruction.call === "virtual" ? [...program.loaded.values()] : [];
  const receivers = [owner, ...others.filter((type) => owner && type?.supertypes.includes(owner))];
  return receivers
    .flatMap((type) => type?.findMethod(key) ?? [])
    .filter((method) => method.owner.path === program);
}

/** Requires that all of the program's classes are loaded. */
export function markRecursion(program: ClassPath): void {
  const code = new Map<Method, Instruction[]>();
  // Reading a method's code adds the classes of its lambdas, which this loop then meets too.
  for (const type of program.loaded.values())
    for (const method of type?.methods.values() ?? [])
      code.set(method, method.code?.instructions ?? []);
  const calls = new Map<Method, Method[]>();
  for (const [method, instructions] of code)
    calls.set(
      method,
      instructions.flatMap((instruction) => calleesOf(instruction, program)),
    );
  for (const [method, callees] of calls) {
    const reached = new Set(callees);
    for (const next of reached) for (const callee of calls.get(next) ?? []) reached.add(callee);
    method.isRecursive = reached.has(method);
  }
}
