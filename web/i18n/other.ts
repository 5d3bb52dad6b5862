// Not in `t()`, so that it lives beside the page with the only screen that says it.
import { other as en } from "./en/other.ts";
import { language } from "./index.ts";
import { other as ko } from "./ko/other.ts";

export const otherWords = () => ({ en, ko })[language.value];
