declare module "virtual:*" {
  /** A module's binary, gzipped, in base64. */
  const packed: string;
  export default packed;
}
