function searchInsert(nums: number[], target: number): number {
    let low = 0;
    let high = nums.length; // The target may belong after the last element.
    while (low < high) {
        const middle = Math.floor((low + high) / 2);
        if (nums[middle] < target) low = middle + 1;
        else high = middle;
    }
    return low;
}
