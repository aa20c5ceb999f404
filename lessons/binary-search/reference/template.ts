function firstAtLeast(nums: number[], target: number): number {
    let [low, high] = [0, nums.length];
    while (low < high) {
        const middle = Math.floor((low + high) / 2);
        if (nums[middle] >= target) {
            high = middle; // The middle may be the answer, so keep it.
        } else {
            low = middle + 1;
        }
    }
    return low;
}
