// Marks off a piece of a program inside a sentence. Any printable mark could be in the program too.
const mark = "\0";

export const code = (text: string): string => mark + text.replaceAll(mark, "") + mark;

/** Words and code in turn, beginning with words. */
export const piecesOf = (sentence: string): string[] => sentence.split(mark);
