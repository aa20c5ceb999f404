function sortColors(nums: number[]): void {
    let [low, i, high] = [0, 0, nums.length - 1];
    while (i <= high) {
        if (nums[i] === 0) {
            [nums[low], nums[i]] = [nums[i], nums[low]];
            low++;
            i++;
        } else if (nums[i] === 2) {
            // The value that comes back is unread, so i stays.
            [nums[high], nums[i]] = [nums[i], nums[high]];
            high--;
        } else {
            i++;
        }
    }
}
