import { cpp } from "./cpp/index.ts";
import { java } from "./java/index.ts";
import { javascript } from "./javascript/index.ts";
import { python } from "./python/index.ts";

/** Programs are stored under these names, so a name never changes. */
export const languages = { cpp, python, javascript, java };

export type LanguageName = keyof typeof languages;

export const languageNames = Object.keys(languages) as LanguageName[];
export const languageLabels = languageNames.map((name) => languages[name].label);

/** Until the user chooses: what Watch lists, and what an empty editor is filled in. */
export const listingLanguage: LanguageName = "cpp";
export const starterLanguage: LanguageName = "python";

export const languageOfFile = (file: string): LanguageName | undefined =>
  languageNames.find((name) =>
    languages[name].extensions.some((extension) => file.toLowerCase().endsWith(extension)),
  );

/** From the result of an `import.meta.glob` of one file in each language's folder. */
export const byFolder = <Module>(modules: Record<string, Module>) =>
  Object.fromEntries(
    Object.entries(modules).map(([path, module]) => [path.split("/").at(-2), module]),
  ) as Record<LanguageName, Module>;
