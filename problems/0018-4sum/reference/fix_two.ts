function fourSum(nums: number[], target: number): number[][] {
    nums.sort((x, y) => x - y);
    const n = nums.length;
    const found: number[][] = [];
    for (let a = 0; a < n; a++) {
        if (a > 0 && nums[a] === nums[a - 1]) continue; // This value has had its turn.
        for (let b = a + 1; b < n; b++) {
            if (b > a + 1 && nums[b] === nums[b - 1]) continue;
            let [left, right] = [b + 1, n - 1];
            while (left < right) {
                const total = nums[a] + nums[b] + nums[left] + nums[right];
                if (total > target) {
                    right--;
                    continue;
                }
                if (total === target) found.push([nums[a], nums[b], nums[left], nums[right]]);
                left++;
                while (left < right && nums[left] === nums[left - 1]) left++;
            }
        }
    }
    return found;
}
