// Lezer's Java parser misreads two things that students often write, so it is shown a text of the
// same length without them. Whoever reads the tree takes each node's text from the real source.
import { type Input, Parser, type PartialParse } from "@lezer/common";
import { parser as lezer } from "@lezer/java";

/** It reserves these everywhere, and Java only in a module's declaration. */
const moduleWords = /\b(to|with|uses|opens|exports|provides|requires|transitive)\b/g;

/** It takes the end of `List<List<Node>>` for a shift. This finds the inner `<Node>`. */
const innerTypeArguments = /(\b[A-Z]\w*\s*)(<[\w\s.,?[\]]*>)(?=>(?!\s*\d))/g;

function withoutInnerTypes(text: string): string {
  const blanked = text.replace(
    innerTypeArguments,
    (_, type: string, inner: string) => type + " ".repeat(inner.length),
  );
  return blanked === text ? text : withoutInnerTypes(blanked);
}

class JavaParser extends Parser {
  createParse(input: Input): PartialParse {
    const text = input.read(0, input.length).replace(moduleWords, (word) => `${word.slice(1)}_`);
    return lezer.startParse(withoutInnerTypes(text));
  }
}

export const parser = new JavaParser();
