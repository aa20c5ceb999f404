class WordDictionary {
    private children = new Map<string, WordDictionary>();
    private endsWord = false;

    addWord(word: string): void {
        let node: WordDictionary = this;
        for (const letter of word) {
            if (!node.children.has(letter)) node.children.set(letter, new WordDictionary());
            node = node.children.get(letter)!;
        }
        node.endsWord = true;
    }

    search(word: string): boolean {
        return this.fits(word, 0);
    }

    // Whether the rest of the pattern leads from this node to the end of a word.
    private fits(pattern: string, at: number): boolean {
        if (at === pattern.length) return this.endsWord;
        if (pattern[at] !== ".")
            return this.children.get(pattern[at])?.fits(pattern, at + 1) ?? false;
        for (const child of this.children.values()) {
            if (child.fits(pattern, at + 1)) return true;
        }
        return false;
    }
}
