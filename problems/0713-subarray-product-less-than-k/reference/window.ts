function numSubarrayProductLessThanK(nums: number[], k: number): number {
    let [left, count, product] = [0, 0, 1];
    for (let right = 0; right < nums.length; right++) {
        product *= nums[right];
        while (left <= right && product >= k) product /= nums[left++];
        count += right - left + 1; // Each suffix of the window is good.
    }
    return count;
}
