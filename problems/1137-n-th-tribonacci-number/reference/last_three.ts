function tribonacci(n: number): number {
    if (n === 0) return 0;
    // c starts as term 2, which is also the answer for term 1.
    let a = 0,
        b = 1,
        c = 1;
    for (let i = 2; i < n; i++) {
        [a, b, c] = [b, c, a + b + c];
    }
    return c;
}
