function findLadders(beginWord: string, endWord: string, wordList: string[]): string[][] {
    const unused = new Set(wordList);
    unused.delete(beginWord);
    const parents = new Map<string, string[]>();
    let level = new Set([beginWord]);
    while (level.size > 0 && !level.has(endWord)) {
        const reached = new Set<string>();
        for (const word of level) {
            for (let i = 0; i < word.length; i++) {
                for (const letter of "abcdefghijklmnopqrstuvwxyz") {
                    const changed = word.slice(0, i) + letter + word.slice(i + 1);
                    if (!unused.has(changed)) continue;
                    if (!parents.has(changed)) parents.set(changed, []);
                    parents.get(changed)!.push(word);
                    reached.add(changed);
                }
            }
        }
        // Only now, so that a word can have several parents.
        for (const word of reached) unused.delete(word);
        level = reached;
    }

    const ladders: string[][] = [];
    const ladder: string[] = [];
    function walkBack(word: string): void {
        ladder.push(word);
        if (word === beginWord) ladders.push([...ladder].reverse());
        for (const parent of parents.get(word) ?? []) walkBack(parent);
        ladder.pop();
    }
    walkBack(endWord);
    return ladders;
}
