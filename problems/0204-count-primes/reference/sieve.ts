function countPrimes(n: number): number {
    const isCrossed = new Uint8Array(n);
    let count = 0;
    for (let p = 2; p < n; p++) {
        if (isCrossed[p]) continue;
        count++;
        // Smaller multiples have a smaller factor.
        for (let multiple = p * p; multiple < n; multiple += p) isCrossed[multiple] = 1;
    }
    return count;
}
