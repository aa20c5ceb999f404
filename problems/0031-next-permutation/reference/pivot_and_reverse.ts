function nextPermutation(nums: number[]): void {
    let pivot = nums.length - 2;
    while (pivot >= 0 && nums[pivot] >= nums[pivot + 1]) pivot--;
    if (pivot >= 0) {
        let greater = nums.length - 1;
        while (nums[greater] <= nums[pivot]) greater--;
        [nums[pivot], nums[greater]] = [nums[greater], nums[pivot]];
    }
    // The suffix still falls, so reversing it sorts it.
    for (let left = pivot + 1, right = nums.length - 1; left < right; left++, right--) {
        [nums[left], nums[right]] = [nums[right], nums[left]];
    }
}
