class TrieNode {
    children = new Map<string, TrieNode>();
    count = 0; // How many words pass through this node.
}

function countWithPrefix(words: string[], prefix: string): number {
    const root = new TrieNode();
    for (const word of words) {
        let node = root;
        for (const letter of word) {
            if (!node.children.has(letter)) node.children.set(letter, new TrieNode());
            node = node.children.get(letter)!;
            node.count++;
        }
    }
    let node = root;
    for (const letter of prefix) {
        if (!node.children.has(letter)) return 0;
        node = node.children.get(letter)!;
    }
    return node.count;
}
