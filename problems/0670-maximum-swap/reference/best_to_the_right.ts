function maximumSwap(num: number): number {
    const digits = [...String(num)];
    let [greatest, i, j] = [digits.length - 1, 0, 0];
    for (let at = greatest; at >= 0; at--) {
        if (digits[at] > digits[greatest]) greatest = at; // Of equal digits, the rightmost is kept.
        if (digits[at] < digits[greatest]) [i, j] = [at, greatest];
    }
    [digits[i], digits[j]] = [digits[j], digits[i]];
    return Number(digits.join(""));
}
