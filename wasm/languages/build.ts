// What a language's `build.ts` exports as `build`. It runs in Node, when the site is built.

export interface LanguageBuild {
  /** Its runtime's large files, which `virtual:pack/NAME` lists. They are made again when an input changes. */
  pack?: {
    name: string;
    inputs: string[];
    /** A file of conda packages that making them needs. `files` is given their folder, if they could be fetched. */
    environment?: string;
    /** The folders of the npm packages that they are taken from, where no script imports those. */
    packages?: string[];
    files(tools: string | undefined): Promise<Record<string, Uint8Array>>;
  };
  /** The npm package that loads those files, and any change to its code. */
  loader?: { name: string; patch?(code: string): string };
  /** What LeetCode supplies, by its path in `dist/libraries`. `virtual:libraries/LANGUAGE` has the same. */
  libraries?(toolchainFolder: string): Record<string, string>;
  /** The same for libraries that must be bundled: the entry of each. */
  bundledLibraries?: Record<string, string>;
}
