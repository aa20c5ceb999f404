function findMaxAverage(nums: number[], k: number): number {
    let total = 0;
    for (let i = 0; i < k; i++) total += nums[i];
    let best = total; // Not 0, since every sum may be negative.
    for (let end = k; end < nums.length; end++) {
        total += nums[end] - nums[end - k];
        best = Math.max(best, total);
    }
    return best / k;
}
