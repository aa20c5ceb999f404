function greatestDivisor(a: number, b: number): number {
    while (b !== 0) {
        [a, b] = [b, a % b]; // The new pair has the same common divisors.
    }
    return a;
}
