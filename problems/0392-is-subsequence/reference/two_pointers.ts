function isSubsequence(s: string, t: string): boolean {
    let matched = 0;
    for (const letter of t) {
        // The earliest copy leaves the most of t for the letters still to come.
        if (matched < s.length && letter === s[matched]) matched++;
    }
    return matched === s.length;
}
