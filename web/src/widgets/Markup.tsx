import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Html } from "../api/types";

/** The one place where the page inserts HTML. It takes only what the server has escaped. */
export function Markup({ html, class: kind }: { html: Html | Html[]; class?: string }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const joined = [html].flat().join("");
  useLayoutEffect(() => {
    const element = holder.current;
    if (!element) return;
    element.innerHTML = joined;
    // What may scroll sideways must be within the keyboard's reach.
    for (const part of element.querySelectorAll<HTMLElement>("pre, figure, table:not(.cells)")) {
      if (part.tagName !== "FIGURE" || part.scrollWidth > part.clientWidth) part.tabIndex = 0;
    }
    for (const code of element.querySelectorAll("pre code[class^=language-]")) {
      const language = code.className.replace("language-", "");
      // Without its grammar, the code is still there to read.
      import("../editor/languages").then(({ highlight }) => highlight(code, language)).catch(() => {});
    }
  }, [joined]);
  return <div class={kind} ref={holder} />;
}
