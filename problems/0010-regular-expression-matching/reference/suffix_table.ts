function isMatch(s: string, p: string): boolean {
    const m = s.length,
        n = p.length;
    // matches[i][j] says whether the text from i matches the pattern from j.
    const matches = Array.from({ length: m + 1 }, () => new Array<boolean>(n + 1).fill(false));
    matches[m][n] = true;
    for (let i = m; i >= 0; i--) {
        for (let j = n - 1; j >= 0; j--) {
            const takesLetter = i < m && (p[j] === "." || p[j] === s[i]);
            if (p[j + 1] === "*") {
                // Skip the starred item, or let it take one letter and stay available.
                matches[i][j] = matches[i][j + 2] || (takesLetter && matches[i + 1][j]);
            } else {
                matches[i][j] = takesLetter && matches[i + 1][j + 1];
            }
        }
    }
    return matches[0][0];
}
