function minEnd(n: number, x: number): number {
    let result = BigInt(x); // The bit operators keep only 32 bits of a number.
    for (let count = BigInt(n - 1), bit = 1n; count > 0n; bit <<= 1n) {
        if (result & bit) continue;
        result |= bit * (count & 1n);
        count >>= 1n;
    }
    return Number(result);
}
