function hIndex(citations: number[]): number {
    citations.sort((a, b) => b - a);
    let h = 0;
    // Index h holds the paper of rank h + 1.
    while (h < citations.length && citations[h] >= h + 1) h++;
    return h;
}
