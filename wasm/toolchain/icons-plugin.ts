import type { Plugin } from "vite";

/** Each stroke of an icon has a random key. Preact needs none, and they do not compress. */
export const iconsPlugin = (): Plugin => ({
  name: "flipbeam-icons",
  apply: "build",
  transform: {
    filter: { id: /node_modules\/lucide-preact\/.*\/icons\// },
    handler: (code) => code.replace(/,\s+key: "\w+"/g, ""),
  },
});
