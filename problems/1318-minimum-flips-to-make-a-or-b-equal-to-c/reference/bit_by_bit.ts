function minFlips(a: number, b: number, c: number): number {
    let flips = 0;
    for (; (a | b | c) !== 0; a >>= 1, b >>= 1, c >>= 1) {
        const ones = (a & 1) + (b & 1);
        if ((c & 1) === 0) {
            flips += ones; // Every 1 must go.
        } else if (ones === 0) {
            flips++;
        }
    }
    return flips;
}
