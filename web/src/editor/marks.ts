// What the judge and the trace show on the editor's lines.
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";

import type { LineNote } from "../api/types";

class Message extends WidgetType {
  constructor(private readonly note: LineNote) {
    super();
  }

  toDOM(): HTMLElement {
    // Before the message itself may come a traceback's indented frames, or a place and a colon.
    const textContent = this.note.message.match(/^\S.*[^:\n]$/m)?.[0] ?? this.note.message;
    return Object.assign(document.createElement("div"), { textContent, className: `line-note ${this.note.severity}` });
  }
}

/** Decorations that last until they are replaced, or the text is edited. */
function untilEdited() {
  const replace = StateEffect.define<DecorationSet>();
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update: (old, { effects, docChanged }) =>
      effects.find((effect) => effect.is(replace))?.value ?? (docChanged ? Decoration.none : old),
    provide: (self) => EditorView.decorations.from(self),
  });
  return { replace, field };
}

const messages = untilEdited();
const litLine = untilEdited();

export const marks = [messages.field, litLine.field];

function lineAt(doc: Text, number: number) {
  return doc.line(Math.min(Math.max(number, 1), doc.lines));
}

function diagnostic({ state }: EditorView, note: LineNote): Diagnostic {
  const line = lineAt(state.doc, note.line);
  const indent = line.text.length - line.text.trimStart().length;
  const from = Math.min(line.from + (note.column === null ? indent : Math.max(note.column - 1, 0)), line.to);
  const to = (note.column !== null && state.wordAt(from)?.to) || line.to;
  return { from, to, message: note.message, severity: note.severity === "note" ? "info" : note.severity };
}

export function showNotes(view: EditorView, notes: LineNote[]): void {
  const end = (note: LineNote) => lineAt(view.state.doc, note.line).to;
  const below = (note: LineNote) => Decoration.widget({ widget: new Message(note), block: true, side: 1 });
  const spelledOut = notes.filter((note) => note.severity !== "note");
  const effects: StateEffect<unknown>[] = [
    messages.replace.of(
      Decoration.set(
        spelledOut.map((note) => below(note).range(end(note))),
        true,
      ),
    ),
  ];
  const error = notes.find((note) => note.severity === "error");
  if (error) effects.push(EditorView.scrollIntoView(lineAt(view.state.doc, error.line).from, { yMargin: 48 }));
  const diagnostics = notes.map((note) => diagnostic(view, note));
  view.dispatch(setDiagnostics(view.state, diagnostics), { effects });
}

export function light(view: EditorView, line: number | null): void {
  if (line === null) return view.dispatch({ effects: litLine.replace.of(Decoration.none) });
  const { from } = lineAt(view.state.doc, line);
  const lit = Decoration.set(Decoration.line({ class: "lit-line" }).range(from));
  view.dispatch({ effects: [litLine.replace.of(lit), EditorView.scrollIntoView(from, { yMargin: 48 })] });
}
