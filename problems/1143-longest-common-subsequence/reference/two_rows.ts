function longestCommonSubsequence(text1: string, text2: string): number {
    const n = text2.length;
    let above = new Array<number>(n + 1).fill(0);
    for (const letter of text1) {
        const row = [0];
        for (let at = 0; at < n; at++) {
            // A match extends the diagonal entry, which uses neither of these two letters.
            row.push(letter === text2[at] ? above[at] + 1 : Math.max(above[at + 1], row[at]));
        }
        above = row;
    }
    return above[n];
}
