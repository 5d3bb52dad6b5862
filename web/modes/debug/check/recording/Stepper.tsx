import { useSignal } from "@preact/signals";
import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, Pause, Play } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { t } from "../../../../i18n/index.ts";
import { useShortcuts } from "../../../../platform/keys.ts";
import { Button } from "../../../../ui/Button.tsx";
import type { Steps } from "./steps.ts";

interface Props {
  replay: Steps;
  /** For strides that are not visits. */
  words?: ReturnType<typeof t>["check"]["recording"];
  position: number;
  onSeek(position: number): void;
}

const playingMs = 500;

/** Goes through a recording both ways, by visit or by line. */
export function Stepper({ replay, position, onSeek, words = t().check.recording }: Props) {
  const isPlaying = useSignal(false);
  const { lines } = replay;
  const [first = 0, last = 0] = [lines[0], lines.at(-1)];
  const visits = replay.strides;
  const strides = visits.length > 0 ? visits : lines;
  const after = (stops: number[]) => stops.find((stop) => stop > position) ?? last;
  const before = (stops: number[]) => stops.findLast((stop) => stop < position) ?? first;
  const go = (target: number) => {
    isPlaying.value = false;
    onSeek(target);
  };
  const toggle = () => {
    if (!isPlaying.value && position >= last) onSeek(first);
    isPlaying.value = !isPlaying.value;
  };
  useEffect(() => {
    if (position >= last) isPlaying.value = false;
    const timer = isPlaying.value ? setTimeout(() => onSeek(after(strides)), playingMs) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying.value, position]);
  const moves = {
    arrowleft: () => go(before(strides)),
    arrowright: () => go(after(strides)),
    arrowup: () => go(before(lines)),
    arrowdown: () => go(after(lines)),
  };
  useShortcuts({ ...moves, space: toggle, home: () => go(first), end: () => go(last) });
  const visited = visits.filter((event) => event <= position).length;
  const where =
    visited > 0
      ? words.visitOf(visited, visits.length)
      : words.onLine(replay.lineAt(position) ?? 1);
  const [atStart, atEnd] = [position <= first, position >= last];

  return (
    <div class="transport stepper">
      <Button
        iconOnly
        icon={isPlaying.value ? Pause : Play}
        label={isPlaying.value ? words.pause : words.play}
        keys="Space"
        onClick={toggle}
      />
      <Button
        iconOnly
        icon={ChevronsLeft}
        label={words.previousVisit}
        keys="←"
        disabled={atStart}
        onClick={moves.arrowleft}
      />
      <Button
        icon={ChevronsRight}
        label={words.nextVisit}
        keys="→"
        disabled={atEnd}
        onClick={moves.arrowright}
      />
      <Button
        iconOnly
        icon={ChevronLeft}
        label={words.previousLine}
        keys="↑"
        disabled={atStart}
        onClick={moves.arrowup}
      />
      <Button
        icon={ChevronRight}
        label={words.nextLine}
        keys="↓"
        disabled={atEnd}
        onClick={moves.arrowdown}
      />
      <div class="scrubber">
        <input
          type="range"
          aria-label={words.steps}
          aria-valuetext={where}
          max={lines.length - 1}
          value={lines.findLastIndex((line) => line <= position)}
          onInput={({ currentTarget }) => go(lines[currentTarget.valueAsNumber] ?? 0)}
        />
      </div>
      <p class="where muted">{where}</p>
    </div>
  );
}
