function smallestGap(nums: number[]): number {
    nums.sort((a, b) => a - b); // Without a comparator, numbers are sorted as text.
    let best = nums[1] - nums[0];
    for (let i = 2; i < nums.length; i++) {
        best = Math.min(best, nums[i] - nums[i - 1]); // Only neighbours can be closest.
    }
    return best;
}
