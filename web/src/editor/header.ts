// A starter opens with the whole statement as a comment. The page has that beside it, so it is folded away.
import { codeFolding, foldEffect, foldKeymap } from "@codemirror/language";
import { type EditorView, keymap } from "@codemirror/view";

/** A shorter comment is not in the way. */
const LEAST_LINES = 8;

export const folding = [codeFolding({ placeholderText: "show the comment" }), keymap.of(foldKeymap)];

export function foldHeader(view: EditorView, language: string): void {
  const { doc } = view.state;
  const opening = language === "python" ? "#" : "//";
  let lines = 0;
  while (lines < doc.lines && doc.line(lines + 1).text.startsWith(opening)) lines++;
  if (lines < LEAST_LINES) return;
  const [from, to] = [doc.line(1).to, doc.line(lines).to];
  view.dispatch({ effects: foldEffect.of({ from, to }), selection: { anchor: Math.min(to + 1, doc.length) } });
}
