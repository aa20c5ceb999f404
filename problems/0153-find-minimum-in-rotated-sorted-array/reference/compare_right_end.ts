function findMin(nums: number[]): number {
    let low = 0;
    let high = nums.length - 1;
    while (low < high) {
        const middle = Math.floor((low + high) / 2);
        if (nums[middle] > nums[high]) {
            low = middle + 1; // The order drops after the middle.
        } else {
            high = middle;
        }
    }
    return nums[low];
}
