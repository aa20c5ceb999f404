function firstUniqChar(s: string): number {
    const counts = new Map<string, number>();
    for (const letter of s) counts.set(letter, (counts.get(letter) ?? 0) + 1);
    // In the string's order, so the first is found first.
    for (let i = 0; i < s.length; i++) if (counts.get(s[i]) === 1) return i;
    return -1;
}
