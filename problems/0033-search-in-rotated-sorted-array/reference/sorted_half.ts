function search(nums: number[], target: number): number {
    let low = 0;
    let high = nums.length - 1;
    while (low <= high) {
        const middle = Math.floor((low + high) / 2);
        if (nums[middle] === target) return middle;
        let goLeft: boolean;
        if (nums[low] <= nums[middle]) {
            // The left half is sorted.
            goLeft = nums[low] <= target && target < nums[middle];
        } else {
            // The right half is sorted.
            goLeft = !(nums[middle] < target && target <= nums[high]);
        }
        if (goLeft) high = middle - 1;
        else low = middle + 1;
    }
    return -1;
}
