function minWindow(s: string, t: string): string {
    // Negative for a letter that the window has to spare.
    const needed = new Array<number>(128).fill(0);
    for (const letter of t) needed[letter.charCodeAt(0)]++;
    let missing = t.length;
    let start = 0;
    let bestStart = 0;
    let bestLength = Infinity;
    for (let end = 0; end < s.length; end++) {
        const letter = s.charCodeAt(end);
        if (needed[letter] > 0) missing--;
        needed[letter]--;
        while (missing === 0) {
            if (end - start + 1 < bestLength) {
                bestStart = start;
                bestLength = end - start + 1;
            }
            const leaving = s.charCodeAt(start++);
            needed[leaving]++;
            if (needed[leaving] > 0) missing++;
        }
    }
    return bestLength === Infinity ? "" : s.slice(bestStart, bestStart + bestLength);
}
