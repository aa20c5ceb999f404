// What stands in for content that is loading, has failed or is empty.
import type { ComponentChildren, JSX } from "preact";

import type { Loading } from "../api/hooks";
import { Button } from "./Button";

export function Waiting({ children = "Loading…" }: { children?: ComponentChildren }): JSX.Element {
  return (
    <output class="waiting-note">
      <span class="spinner" />
      {children}
    </output>
  );
}

export function Failure({ message, children }: { message: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="failure" role="alert">
      <p>{message}</p>
      {children}
    </div>
  );
}

export function Empty({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="empty">{children}</div>;
}

type Props<T> = { of: Loading<T>; waiting?: string; children: (value: T) => ComponentChildren };

export function Loaded<T>({ of, waiting, children }: Props<T>): JSX.Element {
  if (of.value !== undefined) return <>{children(of.value)}</>;
  if (of.error === undefined) return <Waiting>{waiting}</Waiting>;
  return (
    <Failure message={of.error}>
      <Button onClick={of.retry}>Try again</Button>
    </Failure>
  );
}
