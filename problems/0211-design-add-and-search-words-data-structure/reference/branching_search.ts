class TrieNode {
    children = new Map<string, TrieNode>();
    endsWord = false;
}

class WordDictionary {
    private root = new TrieNode();

    addWord(word: string): void {
        let node = this.root;
        for (const letter of word) {
            if (!node.children.has(letter)) node.children.set(letter, new TrieNode());
            node = node.children.get(letter)!;
        }
        node.endsWord = true;
    }

    search(word: string): boolean {
        return this.fits(this.root, word, 0);
    }

    // Whether the rest of the pattern leads from this node to the end of a word.
    private fits(node: TrieNode, pattern: string, at: number): boolean {
        if (at === pattern.length) return node.endsWord;
        if (pattern[at] !== ".") {
            const child = node.children.get(pattern[at]);
            return child !== undefined && this.fits(child, pattern, at + 1);
        }
        for (const child of node.children.values()) {
            if (this.fits(child, pattern, at + 1)) return true;
        }
        return false;
    }
}
