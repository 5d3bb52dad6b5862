import { useSignal } from "@preact/signals";
import {
  Bug,
  FolderOpen,
  Footprints,
  Gamepad2,
  GraduationCap,
  type LucideIcon,
  Pencil,
  Share2,
} from "lucide-preact";
import { t } from "../i18n/index.ts";
import { LessonsDialog } from "../lessons/LessonsDialog.tsx";
import { Button } from "../ui/Button.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import logo from "./logo.svg";
import { MapsDialog } from "./MapsDialog.tsx";
import { ShareDialog } from "./ShareDialog.tsx";
import { type Mode, modes, useSession } from "./session.ts";

type DialogName = "lessons" | "maps" | "share";

const modeIcons: Record<Mode, LucideIcon> = {
  edit: Pencil,
  play: Gamepad2,
  watch: Footprints,
  debug: Bug,
};

export function Header() {
  const session = useSession();
  const open = useSignal<DialogName | undefined>(undefined);
  const show = (dialog?: DialogName) => () => {
    open.value = dialog;
  };
  return (
    <header class="header">
      <h1 class="brand">
        <img src={logo} alt="" width={24} height={24} />
        Flipbeam
      </h1>
      <Segmented
        label={t().app.puzzle}
        choices={session.catalogue.puzzles.map(({ name }) => ({
          value: name,
          label: t().puzzles[name].name,
        }))}
        value={session.puzzle.value}
        onChange={(puzzle) => session.switchTo(puzzle)}
      />
      <Segmented
        label={t().app.mode}
        choices={modes.map((value) => ({
          value,
          label: t().app.modes[value],
          icon: modeIcons[value],
        }))}
        value={session.mode.value}
        onChange={(mode) => session.setMode(mode)}
      />
      <div class="header-actions">
        <Button quiet icon={GraduationCap} label={t().lessons.title} onClick={show("lessons")} />
        <Button quiet icon={FolderOpen} label={t().maps.title} onClick={show("maps")} />
        <Button
          primary
          icon={Share2}
          label={t().share.title}
          disabled={session.badLink.value !== undefined}
          onClick={show("share")}
        />
      </div>
      {open.value === "lessons" && <LessonsDialog onClose={show()} />}
      {open.value === "maps" && <MapsDialog onClose={show()} />}
      {open.value === "share" && <ShareDialog onClose={show()} />}
    </header>
  );
}
