function minSubArrayLen(target: number, nums: number[]): number {
    let start = 0;
    let total = 0;
    let best = nums.length + 1; // Longer than any real subarray.
    for (let end = 0; end < nums.length; end++) {
        total += nums[end];
        while (total >= target) {
            best = Math.min(best, end - start + 1);
            total -= nums[start++];
        }
    }
    return best <= nums.length ? best : 0;
}
