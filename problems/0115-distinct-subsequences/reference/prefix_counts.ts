function numDistinct(s: string, t: string): number {
    const ways = new Array<number>(t.length + 1).fill(0);
    ways[0] = 1;
    for (const letter of s) {
        // Going backwards stops one letter from filling two places of t.
        for (let at = t.length - 1; at >= 0; at--) {
            if (letter === t[at]) ways[at + 1] += ways[at];
        }
    }
    return ways[t.length];
}
