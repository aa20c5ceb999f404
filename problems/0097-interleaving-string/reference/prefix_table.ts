function isInterleave(s1: string, s2: string, s3: string): boolean {
    const m = s1.length,
        n = s2.length;
    if (m + n !== s3.length) return false;
    const reachable = new Array<boolean>(n + 1).fill(false);
    for (let i = 0; i <= m; i++) {
        for (let j = 0; j <= n; j++) {
            // Entry j still belongs to row i - 1, while entry j - 1 is already in row i.
            const fromA = i > 0 && reachable[j] && s1[i - 1] === s3[i + j - 1];
            const fromB = j > 0 && reachable[j - 1] && s2[j - 1] === s3[i + j - 1];
            reachable[j] = i + j === 0 || fromA || fromB;
        }
    }
    return reachable[n];
}
