// What comes already compiled, so that no bundler can see what is in it.

export interface Contents {
  notice: string;
  /** Names of files in texts/, each a copy of its owner's licence. */
  texts: string[];
}

const emscriptenRuntime = ["Emscripten", "musl", "LLVM"];

export const core: Contents = {
  notice: `It is compiled with Emscripten, and holds Emscripten's runtime and parts of musl, libc++,
libc++abi and compiler-rt. It reads rule files with toml++, whose UTF-8 decoder is
copyright 2008-2009 Bjoern Hoehrmann, under MIT.`,
  texts: [...emscriptenRuntime, "tomlplusplus"],
};

/** By the npm package that brings it. */
export const prebuilt: Record<string, Contents> = {
  "@yowasp/clang": {
    notice: `It holds LLVM, Clang, LLD, libc++, libc++abi, compiler-rt and wasi-libc.
Changed here: the growing of files in gen/bundle.js, and the choice of headers and libraries.`,
    texts: ["Apache-2.0", "LLVM", "wasi-libc", "musl", "YoWASP-runtime", "nanotar"],
  },
  "@wasm-oj/toolchain-java": {
    notice: `The files java-*.js in parts/ hold a Java compiler, a Java library, and Flipbeam's own patch classes, each apart.
The compiler is OpenJDK's javac, compiled to WebAssembly by TeaVM. It is under GPL-2.0 with the Classpath
exception, and TeaVM's parts of it are under Apache-2.0. Changed here: its custom sections are left out.
Its source is at https://github.com/konsoletyper/teavm-javac/tree/7e4a44cf521694a4e326e33850dd8aec165eb5c9,
which builds javac from OpenJDK 21, with the patches in tools/java-client of https://github.com/wasm-oj/forge.
The library is unchanged class files of OpenJDK 21.0.10, as conda-forge builds it, under GPL-2.0 with the
Classpath exception. Its source is at https://github.com/openjdk/jdk21u/tree/jdk-21.0.10+7, and its build
recipe at https://github.com/conda-forge/openjdk-feedstock. Its character tables are made from Unicode's data.`,
    texts: ["OpenJDK", "Apache-2.0", "Unicode"],
  },
  pyodide: {
    notice: `Pyodide and the hiwire in it are under MPL-2.0. Their source is at
https://github.com/pyodide/pyodide and https://github.com/hoodmane/hiwire. It holds CPython, as Pyodide
patches it for WebAssembly, and Emscripten's runtime. Python's sortedcontainers is shipped with it.`,
    texts: [
      "MPL-2.0",
      "Python",
      "Software-within-Python",
      ...emscriptenRuntime,
      "sortedcontainers",
      "Apache-2.0",
    ],
  },
};
