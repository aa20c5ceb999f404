function romanToInt(s: string): number {
    const worth: Record<string, number> = { I: 1, V: 5, X: 10, L: 50, C: 100, D: 500, M: 1000 };
    let total = 0;
    let after = 0; // The value of the symbol to the right.
    for (let i = s.length - 1; i >= 0; i--) {
        const value = worth[s[i]];
        total += value < after ? -value : value;
        after = value;
    }
    return total;
}
