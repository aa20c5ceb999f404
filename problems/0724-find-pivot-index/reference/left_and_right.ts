function pivotIndex(nums: number[]): number {
    let left = 0;
    let right = nums.reduce((sum, number) => sum + number, 0);
    for (let index = 0; index < nums.length; index++) {
        // During its own test, the element is on neither side.
        right -= nums[index];
        if (left === right) return index;
        left += nums[index];
    }
    return -1;
}
