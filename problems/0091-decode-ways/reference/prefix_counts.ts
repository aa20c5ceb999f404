function numDecodings(s: string): number {
    // Before each digit, ways counts the prefix so far, and shorter the prefix one digit shorter.
    let shorter = 0,
        ways = 1;
    for (let i = 0; i < s.length; i++) {
        const pair = i > 0 ? Number(s.slice(i - 1, i + 1)) : 0;
        const alone = s[i] !== "0" ? ways : 0;
        const paired = pair >= 10 && pair <= 26 ? shorter : 0;
        [shorter, ways] = [ways, alone + paired];
    }
    return ways;
}
