import { useSession } from "../../app/session.ts";
import { CheckUp } from "./CheckUp.tsx";
import { MistakeView } from "./MistakeView.tsx";
import { ThisMap } from "./ThisMap.tsx";
import "./debug.css";

export function DebugMode() {
  const session = useSession();
  const { mistake: name, view } = session.params.value;
  const mistake = session.info.mistakes.find((known) => known.name === name);
  const key = `${session.puzzle.value} ${name}`;
  if (mistake) return <MistakeView key={key} mistake={mistake} />;
  return view === "check-up" ? <CheckUp key={key} /> : <ThisMap />;
}
