function maxProduct(nums: number[]): number {
    let low = 1,
        high = 1,
        best = nums[0];
    for (const number of nums) {
        // A negative number turns the smallest product into the largest.
        const a = low * number,
            b = high * number;
        low = Math.min(number, a, b);
        high = Math.max(number, a, b);
        best = Math.max(best, high);
    }
    return best;
}
