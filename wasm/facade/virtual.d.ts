declare module "virtual:wasm/*" {
  /** A module's binary, packed by LZMA, in base64. */
  const packed: string;
  export default packed;
}
