import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { ReplayOnShow } from "../check/recording/use-replay.ts";
import type { Finding } from "./finding.ts";

export interface FindingOnShow {
  finding: Finding;
  shown?: ReplayOnShow;
}

/** For sharing it, and taking pictures of it. */
export const findingOnShow = signal<FindingOnShow | undefined>(undefined);

export function useFindingOnShow(finding?: Finding, shown?: ReplayOnShow): void {
  useLayoutEffect(() => {
    findingOnShow.value = finding && { finding, shown };
    return () => {
      findingOnShow.value = undefined;
    };
  }, [finding, shown?.position, shown?.hasStepped]);
}
