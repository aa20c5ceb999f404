function isMatch(s: string, p: string): boolean {
    // Whether the pattern so far matches i letters.
    const matches = new Array<boolean>(s.length + 1).fill(false);
    matches[0] = true;
    for (const symbol of p) {
        if (symbol === "*") {
            for (let i = 1; i <= s.length; i++) matches[i] ||= matches[i - 1];
            continue;
        }
        // Downwards, so that it reads the old row.
        for (let i = s.length; i > 0; i--) {
            matches[i] = matches[i - 1] && (symbol === "?" || symbol === s[i - 1]);
        }
        matches[0] = false;
    }
    return matches[s.length];
}
