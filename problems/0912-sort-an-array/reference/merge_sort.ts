function sortArray(nums: number[]): number[] {
    function mergeSort(low: number, high: number): void {
        if (high - low <= 1) return;
        const middle = (low + high) >> 1;
        mergeSort(low, middle);
        mergeSort(middle, high);
        // The merge overwrites this half, so it is copied out.
        const left = nums.slice(low, middle);
        for (let i = 0, j = middle, write = low; i < left.length; write++) {
            nums[write] = j === high || left[i] <= nums[j] ? left[i++] : nums[j++];
        }
    }
    mergeSort(0, nums.length);
    return nums;
}
