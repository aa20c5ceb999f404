class TrieNode {
    children = new Map<string, TrieNode>();
    firstThree: string[] = [];
}

function suggestedProducts(products: string[], searchWord: string): string[][] {
    products.sort(); // So the first three to arrive are the right ones.
    const root = new TrieNode();
    for (const name of products) {
        let node = root;
        for (const letter of name) {
            if (!node.children.has(letter)) node.children.set(letter, new TrieNode());
            node = node.children.get(letter)!;
            if (node.firstThree.length < 3) node.firstThree.push(name);
        }
    }

    const suggestions: string[][] = [];
    let reached: TrieNode | undefined = root;
    for (const typed of searchWord) {
        reached = reached?.children.get(typed);
        suggestions.push(reached?.firstThree ?? []);
    }
    return suggestions;
}
