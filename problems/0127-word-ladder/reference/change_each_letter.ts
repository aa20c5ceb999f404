function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
    const unseen = new Set(wordList);
    const queue: [string, number][] = [[beginWord, 1]];
    // The loop also reaches what is pushed while it runs.
    for (const [word, length] of queue) {
        if (word === endWord) return length;
        for (let i = 0; i < word.length; i++) {
            for (const letter of "abcdefghijklmnopqrstuvwxyz") {
                const changed = word.slice(0, i) + letter + word.slice(i + 1);
                // Delete it now, so that it is queued only once.
                if (unseen.delete(changed)) queue.push([changed, length + 1]);
            }
        }
    }
    return 0;
}
