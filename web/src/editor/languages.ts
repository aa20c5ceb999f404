// Each language's grammar, which loads when it is first needed, and the colours of its tokens.
import type { LanguageSupport } from "@codemirror/language";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";

const GRAMMARS: Record<string, () => Promise<LanguageSupport>> = {
  python: async () => (await import("@codemirror/lang-python")).python(),
  java: async () => (await import("@codemirror/lang-java")).java(),
  cpp: async () => (await import("@codemirror/lang-cpp")).cpp(),
  rust: async () => (await import("@codemirror/lang-rust")).rust(),
  go: async () => (await import("@codemirror/lang-go")).go(),
  javascript: async () => (await import("@codemirror/lang-javascript")).javascript(),
  typescript: async () => (await import("@codemirror/lang-javascript")).javascript({ typescript: true }),
};

export async function grammarOf(language: string): Promise<LanguageSupport | null> {
  return Object.hasOwn(GRAMMARS, language) ? ((await GRAMMARS[language]?.()) ?? null) : null;
}

export const highlighter = tagHighlighter([
  { tag: [tags.keyword, tags.meta], class: "token-keyword" },
  { tag: [tags.string, tags.character, tags.regexp], class: "token-string" },
  { tag: [tags.number, tags.bool, tags.null, tags.atom], class: "token-number" },
  { tag: tags.comment, class: "token-comment" },
  { tag: [tags.typeName, tags.className, tags.namespace], class: "token-type" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.macroName], class: "token-call" },
]);

/** Colours the code that an element holds. */
export async function highlight(element: Element, language: string): Promise<void> {
  const grammar = await grammarOf(language);
  if (!grammar) return;
  const code = element.textContent;
  const parts: (string | Node)[] = [];
  const addToken = (textContent: string, className: string) =>
    parts.push(className ? Object.assign(document.createElement("span"), { textContent, className }) : textContent);
  highlightCode(code, grammar.language.parser.parse(code), highlighter, addToken, () => parts.push("\n"));
  element.replaceChildren(...parts);
}
