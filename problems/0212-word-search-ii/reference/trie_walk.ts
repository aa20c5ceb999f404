class TrieNode {
    children = new Map<string, TrieNode>();
    word = ""; // The word that ends here, until it is found.
}

function findWords(board: string[][], words: string[]): string[] {
    const root = new TrieNode();
    for (const word of words) {
        let node = root;
        for (const letter of word) {
            if (!node.children.has(letter)) node.children.set(letter, new TrieNode());
            node = node.children.get(letter)!;
        }
        node.word = word;
    }

    const found: string[] = [];
    function walk(r: number, c: number, parent: TrieNode): void {
        if (r < 0 || r === board.length || c < 0 || c === board[0].length) return;
        const letter = board[r][c];
        const node = parent.children.get(letter);
        if (node === undefined) return;
        if (node.word !== "") {
            found.push(node.word);
            node.word = "";
        }
        board[r][c] = "#"; // In use on this path.
        walk(r + 1, c, node);
        walk(r - 1, c, node);
        walk(r, c + 1, node);
        walk(r, c - 1, node);
        board[r][c] = letter;
        if (node.children.size === 0) parent.children.delete(letter); // Nothing is left to find here.
    }

    for (let r = 0; r < board.length; r++) {
        for (let c = 0; c < board[0].length; c++) walk(r, c, root);
    }
    return found;
}
