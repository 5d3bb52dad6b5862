declare module "virtual:core-wasm" {
  /** The core's binary, gzipped, in base64. */
  const packed: string;
  export default packed;
}
