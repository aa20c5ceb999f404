import { Annotation, type ChangeSpec, Compartment, EditorState } from "@codemirror/state";
import { EditorView, lineNumbers } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { LineNote } from "../api/types";
import { warnOf } from "../state/notices";
import { usesVim } from "../state/preferences";
import { useStore } from "../state/store";
import type { Draft } from "./draft";
import { foldHeader } from "./header";
import { grammarOf } from "./languages";
import { light, marks, showNotes } from "./marks";
import { editing, viewing } from "./setup";

const fromDisk = Annotation.define<true>();
const grammarSlot = new Compartment();
const vimSlot = new Compartment();
const NO_NOTES: LineNote[] = [];

/** The one change that leaves the common start and end alone, and so the cursor too. */
function difference(old: string, text: string): ChangeSpec {
  const most = Math.min(old.length, text.length);
  let [start, end] = [0, 0];
  while (start < most && old[start] === text[start]) start++;
  while (end < most - start && old.at(-1 - end) === text.at(-1 - end)) end++;
  return { from: start, to: old.length - end, insert: text.slice(start, text.length - end) };
}

function loadGrammar(view: EditorView, language: string): void {
  grammarOf(language).then((grammar) => view.dispatch({ effects: grammarSlot.reconfigure(grammar ?? []) }), warnOf);
}

type Props = { draft: Draft; label: string; notes?: LineNote[]; litLine?: number | null };

export function Editor({ draft, label, notes = NO_NOTES, litLine = null }: Props): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView | null>(null);
  const hasVim = useStore(usesVim);

  useLayoutEffect(() => {
    let { text } = draft.value;
    const onEdit = EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      if (!docChanged) return;
      text = state.doc.toString();
      if (!transactions.some((it) => it.annotation(fromDisk))) draft.edit(text);
    });
    const made = new EditorView({
      parent: parent.current ?? undefined,
      doc: text,
      // Vim's keys must come before all others.
      extensions: [vimSlot.of([]), viewing(label), editing(draft.language, text), grammarSlot.of([]), marks, onEdit],
    });
    loadGrammar(made, draft.language);
    foldHeader(made, draft.language);
    setView(made);
    const stop = draft.subscribe(() => {
      if (draft.value.text === text) return;
      made.dispatch({ changes: difference(text, draft.value.text), annotations: fromDisk.of(true) });
    });
    return () => {
      stop();
      made.destroy();
    };
  }, [draft, label]);

  useLayoutEffect(() => {
    if (!hasVim) return view?.dispatch({ effects: vimSlot.reconfigure([]) });
    import("@replit/codemirror-vim").then(
      ({ vim }) => usesVim.value && view?.dispatch({ effects: vimSlot.reconfigure(vim({ status: true })) }),
      warnOf,
    );
  }, [view, hasVim]);
  useLayoutEffect(() => void (view && showNotes(view, notes)), [view, notes]);
  useLayoutEffect(() => void (view && light(view, litLine)), [view, litLine]);

  return <div class="editor" ref={parent} />;
}

type ListingProps = { text: string; language: string; label: string; litLine?: number | null; against?: string };

/** Code that cannot be edited. With `against`, it shows what has changed since that text. */
export function Listing({ text, language, label, litLine = null, against }: ListingProps): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView | null>(null);
  useLayoutEffect(() => {
    const diffSlot = new Compartment();
    const fixed = [EditorState.readOnly.of(true), lineNumbers(), EditorView.lineWrapping, marks];
    const extensions = [viewing(label), fixed, grammarSlot.of([]), diffSlot.of([])];
    const made = new EditorView({ parent: parent.current ?? undefined, doc: text, extensions });
    loadGrammar(made, language);
    if (against !== undefined) {
      import("@codemirror/merge").then(({ unifiedMergeView }) => {
        const diff = unifiedMergeView({ original: against, mergeControls: false, syntaxHighlightDeletions: false });
        made.dispatch({ effects: diffSlot.reconfigure(diff) });
      }, warnOf);
    }
    setView(made);
    return () => made.destroy();
  }, [text, language, label, against]);
  useLayoutEffect(() => void (view && light(view, litLine)), [view, litLine]);
  return <div class="editor listing" ref={parent} />;
}
