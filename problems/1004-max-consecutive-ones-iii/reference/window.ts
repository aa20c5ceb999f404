function longestOnes(nums: number[], k: number): number {
    let start = 0;
    let zeros = 0;
    let best = 0;
    for (let end = 0; end < nums.length; end++) {
        if (nums[end] === 0) zeros++;
        // Shrink until the oldest zero has left.
        while (zeros > k) {
            if (nums[start] === 0) zeros--;
            start++;
        }
        best = Math.max(best, end - start + 1);
    }
    return best;
}
