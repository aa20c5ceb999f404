function rotate(nums: number[], k: number): void {
    function reverse(left: number, right: number): void {
        for (; left < right; left++, right--) {
            [nums[left], nums[right]] = [nums[right], nums[left]];
        }
    }

    k %= nums.length; // A full turn changes nothing.
    reverse(0, nums.length - 1);
    reverse(0, k - 1);
    reverse(k, nums.length - 1);
}
