function lengthOfLastWord(s: string): number {
    let end = s.length - 1;
    while (s[end] === " ") end--; // There is a word, so this stops.
    let start = end;
    while (start >= 0 && s[start] !== " ") start--;
    return end - start;
}
