declare module "virtual:core-wasm" {
  /** The core's binary, packed by LZMA, in base64. */
  const packed: string;
  export default packed;
}
