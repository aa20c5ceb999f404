function trailingZeroes(n: number): number {
    let fives = 0;
    while (n > 0) {
        n = Math.floor(n / 5); // The multiples of 5, then of 25, then of 125.
        fives += n;
    }
    return fives;
}
