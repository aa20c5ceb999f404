function pairsBelow(nums: number[], limit: number): number {
    let [left, right] = [0, nums.length - 1];
    let pairs = 0;
    while (left < right) {
        if (nums[left] + nums[right] < limit) {
            pairs += right - left; // Every partner up to `right` works too.
            left++;
        } else {
            right--; // Even the smallest partner is too large.
        }
    }
    return pairs;
}
