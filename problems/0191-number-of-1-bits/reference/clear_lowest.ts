function hammingWeight(n: number): number {
    let ones = 0;
    while (n !== 0) {
        n &= n - 1; // Clears the lowest 1.
        ones++;
    }
    return ones;
}
