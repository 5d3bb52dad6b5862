import { existsSync } from "node:fs";
import { announce, findOnPath, npmTool, run, StepFailed } from "./shell.ts";

const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const macChrome = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

const featuresOff = [
  // Chromium's own toolbar would start more renderers for every window.
  "InitialWebUI,PreloadTopChromeWebUI,WebUIReloadButton,SpareRendererForSitePerProcess",
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
  // This list replaces Playwright's, of which these matter here.
  "PaintHolding,SuppressFullscreenFromUnfocusedView,HttpsUpgrades",
  "AimEnabled,LensOverlay,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch",
];

/** Without a graphics card, emulating one is far slower than doing without. */
export const chromiumArgs = ["--disable-gpu", `--disable-features=${featuresOff.join(",")}`];

function installed(playwrights: string): string | undefined {
  const places = [...names.map((name) => findOnPath(name)), macChrome, playwrights];
  return places.find((place) => place && existsSync(place));
}

/** The path of a Chromium or Chrome, installing one if there is none. */
export async function setUpBrowser(): Promise<string> {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new StepFailed(`CHROME_PATH: there is no ${chosen}`);
  if (chosen) return chosen;

  const playwrights = (await import("@playwright/test")).chromium.executablePath();
  const present = installed(playwrights);
  if (present) return present;

  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    announce("No Chromium or Chrome on PATH or in CHROME_PATH: installing Debian's");
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    await run("apt-get", ["update", "-qq"], { env });
    await run("apt-get", ["install", "-y", "-qq", "chromium", "fonts-dejavu-core"], { env });
  } else {
    announce("No Chromium or Chrome on PATH or in CHROME_PATH: downloading Playwright's");
    await run(npmTool("playwright"), ["install", "--no-shell", "chromium"]);
  }
  const fetched = installed(playwrights);
  if (!fetched) throw new StepFailed("No browser came of that. Install one and set CHROME_PATH.");
  return fetched;
}
