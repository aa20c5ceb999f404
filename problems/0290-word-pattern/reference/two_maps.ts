function wordPattern(pattern: string, s: string): boolean {
    const words = s.split(" ");
    if (words.length !== pattern.length) return false;
    const wordOf = new Map<string, string>();
    const letterOf = new Map<string, string>();
    for (const [i, word] of words.entries()) {
        const letter = pattern[i];
        // Fail if either one already has a different partner.
        if ((wordOf.get(letter) ?? word) !== word) return false;
        if ((letterOf.get(word) ?? letter) !== letter) return false;
        wordOf.set(letter, word);
        letterOf.set(word, letter);
    }
    return true;
}
