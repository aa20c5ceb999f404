function rangeBitwiseAnd(left: number, right: number): number {
    let shift = 0;
    // Drop bits until only the common prefix is left.
    while (left !== right) {
        left >>= 1;
        right >>= 1;
        shift++;
    }
    return left << shift;
}
