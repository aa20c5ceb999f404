function closeStrings(word1: string, word2: string): boolean {
    const first: number[] = new Array(26).fill(0);
    const second: number[] = new Array(26).fill(0);
    for (const letter of word1) first[letter.charCodeAt(0) - 97]++;
    for (const letter of word2) second[letter.charCodeAt(0) - 97]++;
    // No move brings in a new letter.
    if (first.some((count, i) => (count === 0) !== (second[i] === 0))) return false;
    // Exchanges can hand the counts out among the letters in any way.
    first.sort((a, b) => a - b);
    second.sort((a, b) => a - b);
    return first.every((count, i) => count === second[i]);
}
