import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · floodmark`;
  }, [title]);
}

type Props = { title: string; lead?: ComponentChildren; isNarrow?: boolean; children: ComponentChildren };

/** A screen that scrolls as one column. */
export function Page({ title, lead, isNarrow, children }: Props): JSX.Element {
  useTitle(title);
  return (
    <div class={isNarrow ? "page narrow" : "page"}>
      <div>
        <h1>{title}</h1>
        {lead && <p class="quiet">{lead}</p>}
      </div>
      {children}
    </div>
  );
}

export function Card({ title, children }: { title?: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="card stack">
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}
