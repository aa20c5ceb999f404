function minExtraChar(s: string, dictionary: string[]): number {
    const words = new Set(dictionary);
    // extra[i] is the answer for the suffix from i.
    const extra = new Array<number>(s.length + 1).fill(0);
    for (let start = s.length - 1; start >= 0; start--) {
        extra[start] = 1 + extra[start + 1];
        for (let end = start + 1; end <= s.length; end++) {
            if (words.has(s.slice(start, end))) extra[start] = Math.min(extra[start], extra[end]);
        }
    }
    return extra[0];
}
