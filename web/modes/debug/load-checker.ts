/** The checker runs programs, so it lives beside the page. Nothing if those files are missing. */
export const loadChecker = () => import("./check/checker.ts").catch(() => undefined);
