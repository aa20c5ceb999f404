function maxOperations(nums: number[], k: number): number {
    nums.sort((a, b) => a - b);
    let left = 0,
        right = nums.length - 1,
        moves = 0;
    while (left < right) {
        const total = nums[left] + nums[right];
        if (total < k) {
            left++;
        } else if (total > k) {
            right--;
        } else {
            // Both numbers are used up.
            moves++;
            left++;
            right--;
        }
    }
    return moves;
}
