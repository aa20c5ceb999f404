function myPow(x: number, n: number): number {
    let base = n < 0 ? 1 / x : x;
    let result = 1;
    // Not >>, which would read 2^31 as a negative number.
    for (let exponent = Math.abs(n); exponent > 0; exponent = Math.floor(exponent / 2)) {
        if (exponent % 2 === 1) result *= base; // One factor has no partner.
        base *= base;
    }
    return result;
}
