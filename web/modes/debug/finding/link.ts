import type { Params } from "../../../session/fields.ts";
import type { RemoteCore } from "../../../solver/remote-core.ts";
import { type Finding, findingToLink } from "./finding.ts";

/** A map with a longer code stays behind, unless the program was recorded on it. */
const longestMap = 4000;

/** The map's code and the parameters of a link that opens on the finding. */
export async function linkToFinding(
  core: RemoteCore,
  finding: Finding,
  longest: number,
  needed?: number,
): Promise<{ code: string; params: Params & { finding: string } }> {
  const code = await core.call("encode", finding.map);
  const isTooLarge = code.length > longestMap && !finding.recorded;
  const [smaller] = isTooLarge ? await core.call("calibrationMaps", finding.map.judge) : [];
  const sent: Finding = smaller ? { ...finding, mapIs: "standIn" } : finding;
  return {
    code: smaller ? await core.call("encode", smaller) : code,
    params: { mode: "debug", finding: await findingToLink(sent, longest, needed) },
  };
}
