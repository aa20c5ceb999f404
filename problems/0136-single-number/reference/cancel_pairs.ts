function singleNumber(nums: number[]): number {
    let lone = 0;
    for (const number of nums) lone ^= number; // A second copy undoes the first.
    return lone;
}
