function mergeAlternately(word1: string, word2: string): string {
    let merged = "";
    for (let at = 0; at < Math.max(word1.length, word2.length); at++) {
        if (at < word1.length) merged += word1[at];
        if (at < word2.length) merged += word2[at];
    }
    return merged;
}
