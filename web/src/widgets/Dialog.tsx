import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Button } from "./Button";

type Props = { title: string; onClose: () => void; children: ComponentChildren };

export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <div class="row spread">
        <h2>{title}</h2>
        <Button kind="ghost" label="Close" onClick={() => dialog.current?.close()}>
          ✕
        </Button>
      </div>
      {children}
    </dialog>
  );
}
