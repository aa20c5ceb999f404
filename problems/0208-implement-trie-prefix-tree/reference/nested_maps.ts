class Trie {
    private children = new Map<string, Trie>();
    private endsWord = false;

    insert(word: string): void {
        let node: Trie = this;
        for (const letter of word) {
            if (!node.children.has(letter)) node.children.set(letter, new Trie());
            node = node.children.get(letter)!;
        }
        node.endsWord = true;
    }

    search(word: string): boolean {
        return this.find(word)?.endsWord ?? false;
    }

    startsWith(prefix: string): boolean {
        return this.find(prefix) !== undefined;
    }

    // The node that the prefix leads to, if there is one.
    private find(prefix: string): Trie | undefined {
        let node: Trie | undefined = this;
        for (const letter of prefix) {
            node = node.children.get(letter);
            if (node === undefined) break;
        }
        return node;
    }
}
