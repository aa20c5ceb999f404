function partitionLabels(s: string): number[] {
    const last = new Map<string, number>();
    for (let at = 0; at < s.length; at++) last.set(s[at], at);
    const lengths: number[] = [];
    let start = 0;
    let end = 0;
    for (let at = 0; at < s.length; at++) {
        end = Math.max(end, last.get(s[at])!);
        if (at === end) {
            // Nothing seen so far comes back.
            lengths.push(end - start + 1);
            start = end + 1;
        }
    }
    return lengths;
}
