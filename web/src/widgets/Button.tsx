import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

type Props = {
  /** While a promise that it returns is pending, the button ignores clicks. */
  onClick: () => unknown;
  kind?: "primary" | "plain" | "ghost";
  title?: string;
  label?: string;
  disabled?: boolean;
  children: ComponentChildren;
};

export function Button({ onClick, kind = "plain", title, label, disabled, children }: Props): JSX.Element {
  const [isBusy, setBusy] = useState(false);
  const click = () => {
    if (isBusy) return;
    const result = onClick();
    if (!(result instanceof Promise)) return;
    setBusy(true);
    void result.finally(() => setBusy(false));
  };
  return (
    <button
      type="button"
      class={`button ${kind}`}
      title={title ?? label}
      aria-label={label}
      aria-busy={isBusy}
      disabled={disabled}
      onClick={click}
    >
      {children}
    </button>
  );
}
