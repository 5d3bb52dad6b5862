// Writes a file to standard output, gzipped 6% smaller than zlib can.
// It is a process of its own, since the package takes over the handlers of uncaught errors.
import { readFileSync } from "node:fs";
import { gzipAsync } from "@gfx/zopfli";

// More iterations gain almost nothing.
process.stdout.write(await gzipAsync(readFileSync(process.argv[2] ?? 0), { numiterations: 1 }));
