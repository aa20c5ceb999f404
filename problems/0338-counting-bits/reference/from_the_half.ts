function countBits(n: number): number[] {
    const counts = new Array<number>(n + 1).fill(0);
    for (let number = 1; number <= n; number++) {
        counts[number] = counts[number >> 1] + (number & 1); // All but the last bit, and the last.
    }
    return counts;
}
