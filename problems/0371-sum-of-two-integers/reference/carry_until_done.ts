function getSum(a: number, b: number): number {
    while (b !== 0) {
        const carries = (a & b) << 1;
        a ^= b; // The sum without them.
        b = carries;
    }
    return a;
}
