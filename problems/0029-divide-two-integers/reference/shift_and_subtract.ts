function divide(dividend: number, divisor: number): number {
    let [left, quotient] = [Math.abs(dividend), 0];
    const step = Math.abs(divisor);
    for (let bit = 31; bit >= 0; bit--) {
        // `>>> 0` reads the 32 bits as unsigned.
        if (left >>> bit >= step) {
            left -= (step << bit) >>> 0;
            quotient += (1 << bit) >>> 0;
        }
    }
    return dividend < 0 !== divisor < 0 ? 0 - quotient : Math.min(quotient, 2147483647);
}
