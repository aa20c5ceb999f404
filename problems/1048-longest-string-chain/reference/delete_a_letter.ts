function longestStrChain(words: string[]): number {
    const chain = new Map<string, number>(); // The longest chain that ends in each word.
    for (const word of words.sort((a, b) => a.length - b.length)) {
        let best = 0;
        for (let at = 0; at < word.length; at++) {
            best = Math.max(best, chain.get(word.slice(0, at) + word.slice(at + 1)) ?? 0);
        }
        chain.set(word, best + 1);
    }
    return Math.max(...chain.values());
}
