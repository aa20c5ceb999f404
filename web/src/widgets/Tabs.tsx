import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

export type Tab = { name: string; content: ComponentChildren };

type Props = {
  label: string;
  tabs: (Tab | false)[];
  /** The first tab is shown if there is none of this name. */
  chosen: string | null;
  onChoose: (name: string) => void;
  /** Shown at the end of the row of tabs. */
  children?: ComponentChildren;
};

export function Tabs({ label, tabs, chosen, onChoose, children }: Props): JSX.Element {
  const id = useId();
  const all = tabs.filter((tab) => tab !== false);
  const shown = all.find((tab) => tab.name === chosen) ?? all[0];
  const move = (event: KeyboardEvent, from: number) => {
    const to = { ArrowLeft: from - 1, ArrowRight: (from + 1) % all.length, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : all.at(to);
    if (!tab) return;
    event.preventDefault();
    onChoose(tab.name);
    document.getElementById(`${id}-${tab.name}`)?.focus();
  };
  return (
    <section class="pane" aria-label={label}>
      <div class="pane-bar">
        <div role="tablist" aria-label={label}>
          {all.map((tab, position) => (
            <button
              key={tab.name}
              id={`${id}-${tab.name}`}
              type="button"
              role="tab"
              aria-selected={tab === shown}
              tabIndex={tab === shown ? 0 : -1}
              onClick={() => onChoose(tab.name)}
              onKeyDown={(event) => move(event, position)}
            >
              {tab.name}
            </button>
          ))}
        </div>
        {children}
      </div>
      <div key={shown?.name} class="pane-body" role="tabpanel" tabIndex={0} aria-labelledby={`${id}-${shown?.name}`}>
        {shown?.content}
      </div>
    </section>
  );
}
