function reverse(x: number): number {
    const limit = 2 ** 31 - 1;
    let result = 0;
    while (x !== 0) {
        if (Math.abs(result) > Math.trunc(limit / 10)) return 0; // One more digit would overflow.
        result = result * 10 + (x % 10); // A negative x gives negative digits.
        x = Math.trunc(x / 10);
    }
    return result;
}
