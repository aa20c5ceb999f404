function longestWithin(nums: number[], budget: number): number {
    let [left, total, best] = [0, 0, 0];
    for (let right = 0; right < nums.length; right++) {
        total += nums[right]; // Take the new element in.
        while (total > budget) {
            total -= nums[left++]; // Shrink while the window is invalid.
        }
        best = Math.max(best, right - left + 1); // Record.
    }
    return best;
}
