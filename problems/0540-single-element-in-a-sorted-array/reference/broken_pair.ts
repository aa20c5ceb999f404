function singleNonDuplicate(nums: number[]): number {
    let [low, high] = [0, nums.length >> 1]; // Pair p is at the indices 2p and 2p + 1.
    while (low < high) {
        const middle = (low + high) >> 1;
        if (nums[2 * middle] === nums[2 * middle + 1]) low = middle + 1;
        else high = middle;
    }
    return nums[2 * low];
}
