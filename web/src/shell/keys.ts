import { useLayoutEffect } from "preact/hooks";

import { useLatest } from "../api/hooks";

export const MODIFIER = navigator.userAgent.includes("Mac") ? "⌘" : "Ctrl";

/**
 * Binds keys for as long as a component is shown. `Mod+` stands for Ctrl or ⌘. Such a key works in the
 * editor too, and a plain one only where nothing is being typed.
 */
export function useKeys(bindings: Record<string, () => unknown>): void {
  const latest = useLatest(bindings);
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const hasModifier = event.ctrlKey || event.metaKey;
      const isTyping = event.target instanceof Element && event.target.closest("input, textarea, select, .cm-editor");
      const action = latest.current[hasModifier ? `Mod+${event.key}` : event.key];
      if (!action || event.altKey || (isTyping && !hasModifier) || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) action();
    };
    addEventListener("keydown", press, true);
    return () => removeEventListener("keydown", press, true);
  }, [latest]);
}
