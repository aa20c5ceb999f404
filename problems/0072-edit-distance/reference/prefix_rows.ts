function minDistance(word1: string, word2: string): number {
    const m = word1.length,
        n = word2.length;
    let above = Array.from({ length: n + 1 }, (_, j) => j);
    for (let i = 1; i <= m; i++) {
        const row = [i];
        for (let j = 1; j <= n; j++) {
            if (word1[i - 1] === word2[j - 1]) {
                row[j] = above[j - 1];
            } else {
                // The three choices are to change, remove or add a letter.
                row[j] = 1 + Math.min(above[j - 1], above[j], row[j - 1]);
            }
        }
        above = row;
    }
    return above[n];
}
