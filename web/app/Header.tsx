import { useSignal } from "@preact/signals";
import { Bug, FolderOpen, Footprints, type LucideIcon, Pencil, Share2 } from "lucide-preact";
import { t } from "../i18n/index.ts";
import { Button } from "../ui/Button.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import logo from "./logo.svg";
import { MapsDialog } from "./MapsDialog.tsx";
import { ShareDialog } from "./ShareDialog.tsx";
import { type Mode, modes, useSession } from "./session.ts";

const modeIcons: Record<Mode, LucideIcon> = { edit: Pencil, watch: Footprints, debug: Bug };

export function Header() {
  const session = useSession();
  const open = useSignal<"maps" | "share" | undefined>(undefined);
  const show = (dialog?: "maps" | "share") => () => {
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
        <Button quiet icon={FolderOpen} label={t().maps.title} onClick={show("maps")} />
        <Button
          primary
          icon={Share2}
          label={t().share.title}
          disabled={session.badLink.value !== undefined}
          onClick={show("share")}
        />
      </div>
      {open.value === "maps" && <MapsDialog onClose={show()} />}
      {open.value === "share" && <ShareDialog onClose={show()} />}
    </header>
  );
}
