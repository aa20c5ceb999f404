// A starter opens with the whole statement as a comment. The page has that beside it, so it is folded away.
import { codeFolding, foldEffect, foldKeymap } from "@codemirror/language";
import { EditorView, keymap } from "@codemirror/view";

/** A shorter comment is not in the way. */
const LEAST_LINES = 8;

/** The first line of what is to be written. Imports and the judge's own classes may come before it. */
const DECLARATION = /^(class|impl|func|function|var) /m;

/** The room that is kept below that line, in pixels. */
const ROOM = 140;

export const folding = [codeFolding({ placeholderText: "show the comment" }), keymap.of(foldKeymap)];

export function foldHeader(view: EditorView, language: string): void {
  const { doc } = view.state;
  const opening = language === "python" ? "#" : "//";
  let lines = 0;
  while (lines < doc.lines && doc.line(lines + 1).text.startsWith(opening)) lines++;
  if (lines < LEAST_LINES) return;
  const [from, to] = [doc.line(1).to, doc.line(lines).to];
  const anchor = DECLARATION.exec(doc.toString())?.index ?? doc.length;
  const effects = [foldEffect.of({ from, to }), EditorView.scrollIntoView(anchor, { yMargin: ROOM })];
  view.dispatch({ effects, selection: { anchor } });
}
