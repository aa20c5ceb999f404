function backspaceCompare(s: string, t: string): boolean {
    // The last index up to `at` whose letter is not erased, or -1.
    function survivor(text: string, at: number): number {
        for (let owed = 0; at >= 0 && (text[at] === "#" || owed > 0); at--) {
            owed += text[at] === "#" ? 1 : -1;
        }
        return at;
    }
    let [i, j] = [s.length, t.length];
    do {
        [i, j] = [survivor(s, i - 1), survivor(t, j - 1)];
    } while (i >= 0 && j >= 0 && s[i] === t[j]);
    return i < 0 && j < 0;
}
