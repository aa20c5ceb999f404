function wordBreak(s: string, wordDict: string[]): string[] {
    const words = new Set(wordDict);
    const memo = new Map<number, string[]>();
    // Every sentence that the suffix from `start` can be cut into.
    function sentences(start: number): string[] {
        if (memo.has(start)) return memo.get(start)!;
        const found: string[] = [];
        for (let end = start + 1; end <= s.length; end++) {
            const word = s.slice(start, end);
            if (!words.has(word)) continue;
            if (end === s.length) found.push(word);
            else for (const rest of sentences(end)) found.push(`${word} ${rest}`);
        }
        memo.set(start, found);
        return found;
    }
    return sentences(0);
}
