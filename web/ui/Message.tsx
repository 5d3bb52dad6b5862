import { CircleAlert, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";

interface Props {
  tone: "error" | "warning";
  action?: ComponentChildren;
  children: ComponentChildren;
}

export function Message({ tone, action, children }: Props) {
  const Icon = tone === "error" ? CircleAlert : TriangleAlert;
  return (
    <div class={`message ${tone}`}>
      <Icon size={16} aria-hidden />
      <p role={tone === "error" ? "alert" : "status"}>{children}</p>
      {action}
    </div>
  );
}
