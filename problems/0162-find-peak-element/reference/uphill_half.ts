function findPeakElement(nums: number[]): number {
    let low = 0;
    let high = nums.length - 1;
    while (low < high) {
        const middle = Math.floor((low + high) / 2); // Below high, so it has a right neighbour.
        if (nums[middle] < nums[middle + 1]) low = middle + 1;
        else high = middle;
    }
    return low;
}
