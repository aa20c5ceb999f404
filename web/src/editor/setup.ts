// What CodeMirror is set up with. The colours are in styles/editor.css.
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  completeAnyWord,
  completeFromList,
  ifNotIn,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, lintKeymap } from "@codemirror/lint";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, drawSelection, highlightActiveLine, keymap, lineNumbers, placeholder } from "@codemirror/view";

import { folding } from "./header";
import { highlighter } from "./languages";
import { commonNames } from "./names";

const PROSE_NODES = ["Comment", "LineComment", "BlockComment", "String", "StringLiteral", "FormatString"];

/** What every view of text has, whether or not it can be edited. */
export function viewing(label: string): Extension {
  const nonce = document.querySelector<HTMLLinkElement>("link[nonce]")?.nonce ?? "";
  return [
    EditorView.cspNonce.of(nonce),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    syntaxHighlighting(highlighter),
  ];
}

function coding(language: string, text: string): Extension {
  const sources = [completeAnyWord, completeFromList(commonNames(language))];
  const completions = sources.map((source) => ({ autocomplete: ifNotIn(PROSE_NODES, source) }));
  return [
    folding,
    lintGutter(),
    lineNumbers(),
    highlightActiveLine(),
    highlightSelectionMatches(),
    indentUnit.of(language === "go" || /^\t/m.test(text) ? "\t" : "    "),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    autocompletion({ icons: false }),
    EditorState.languageData.of(() => completions),
    keymap.of([{ key: "Tab", run: acceptCompletion }, indentWithTab, ...closeBracketsKeymap, ...lintKeymap]),
  ];
}

export function editing(language: string, text: string): Extension {
  return [
    language === "markdown"
      ? [EditorView.lineWrapping, placeholder("The key idea, and what tripped you up.")]
      : coding(language, text),
    history(),
    drawSelection(),
    search({ top: true }),
    EditorState.allowMultipleSelections.of(true),
    keymap.of([...defaultKeymap, ...searchKeymap, ...historyKeymap]),
  ];
}
