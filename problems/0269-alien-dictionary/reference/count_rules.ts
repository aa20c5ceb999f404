function alienOrder(words: string[]): string {
    const inDegree: Record<string, number> = {};
    const later: Record<string, Set<string>> = {};
    const letters = [...new Set(words.join(""))];
    for (const letter of letters) {
        inDegree[letter] = 0;
        later[letter] = new Set();
    }
    for (let i = 1; i < words.length; i++) {
        const [first, second] = [words[i - 1], words[i]];
        if (first.length > second.length && first.startsWith(second)) return "";
        for (let j = 0; j < Math.min(first.length, second.length); j++) {
            const [a, b] = [first[j], second[j]];
            if (a === b) continue;
            if (!later[a].has(b)) inDegree[b]++;
            later[a].add(b);
            break; // Only the first difference says anything.
        }
    }

    const order = letters.filter((letter) => inDegree[letter] === 0);
    // The order is its own queue.
    for (const letter of order) {
        for (const following of later[letter]) {
            if (--inDegree[following] === 0) order.push(following);
        }
    }
    return order.length === letters.length ? order.join("") : "";
}
