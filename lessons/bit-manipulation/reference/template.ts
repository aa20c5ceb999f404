function differingBits(a: number, b: number): number {
    let different = a ^ b; // It has a 1 wherever they differ.
    let count = 0;
    while (different !== 0) {
        different &= different - 1; // Clear the lowest 1.
        count++;
    }
    return count;
}
