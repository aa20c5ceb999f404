function plusOne(digits: number[]): number[] {
    for (let at = digits.length - 1; at >= 0; at--) {
        if (digits[at] < 9) {
            digits[at]++;
            return digits;
        }
        digits[at] = 0;
    }
    return [1, ...digits]; // Every digit was a 9.
}
