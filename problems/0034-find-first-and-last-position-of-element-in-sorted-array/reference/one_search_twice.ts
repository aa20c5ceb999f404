function searchRange(nums: number[], target: number): number[] {
    function firstAtLeast(value: number): number {
        let low = 0;
        let high = nums.length;
        while (low < high) {
            const middle = Math.floor((low + high) / 2);
            if (nums[middle] < value) low = middle + 1;
            else high = middle; // Even on a match: an earlier one may exist.
        }
        return low;
    }

    const first = firstAtLeast(target);
    const last = firstAtLeast(target + 1) - 1;
    return first <= last ? [first, last] : [-1, -1];
}
