class TrieNode {
    children = new Map<string, TrieNode>();
    endsWord = false;
}

class Trie {
    private root = new TrieNode();

    insert(word: string): void {
        let node = this.root;
        for (const letter of word) {
            if (!node.children.has(letter)) node.children.set(letter, new TrieNode());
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
    private find(prefix: string): TrieNode | undefined {
        let node: TrieNode | undefined = this.root;
        for (const letter of prefix) {
            node = node.children.get(letter);
            if (node === undefined) break;
        }
        return node;
    }
}
