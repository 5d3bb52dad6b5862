import type { LucideIcon } from "lucide-preact";

export interface ButtonProps {
  label: string;
  icon?: LucideIcon;
  /** The label is still there for screen readers, and as a tooltip. */
  iconOnly?: boolean;
  /** Shows only its icon when space is short. */
  compact?: boolean;
  primary?: boolean;
  quiet?: boolean;
  /** The key that does the same, for the tooltip. */
  keys?: string;
  pressed?: boolean;
  expanded?: boolean;
  disabled?: boolean;
  /** Without it, the button submits its form. */
  onClick?(): void;
}

export function Button(props: ButtonProps) {
  const { label, icon: Icon, iconOnly, compact, primary, quiet, keys, disabled, onClick } = props;
  const kinds = Object.entries({ primary, quiet, compact, "icon-only": iconOnly });
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={["button", ...kinds.filter(([, on]) => on).map(([kind]) => kind)].join(" ")}
      title={keys ? `${label} (${keys})` : iconOnly || compact ? label : undefined}
      aria-pressed={props.pressed}
      aria-expanded={props.expanded}
      // Not `disabled`, which would drop the focus when a button disables itself.
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : onClick}
    >
      {Icon && <Icon size={16} aria-hidden />}
      <span>{label}</span>
    </button>
  );
}
