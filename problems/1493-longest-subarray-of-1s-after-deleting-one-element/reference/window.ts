function longestSubarray(nums: number[]): number {
    let start = 0;
    let zeros = 0;
    let best = 0;
    for (let end = 0; end < nums.length; end++) {
        if (nums[end] === 0) zeros++;
        while (zeros > 1) {
            if (nums[start] === 0) zeros--;
            start++;
        }
        best = Math.max(best, end - start); // The length, less the deleted element.
    }
    return best;
}
