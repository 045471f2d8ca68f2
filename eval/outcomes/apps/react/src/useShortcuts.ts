import { useEffect } from "react";

/** Single-key shortcuts for the whole page. */
export function useShortcuts(actions: Record<string, () => unknown>) {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      actions[event.key]?.();
    };
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  });
}
