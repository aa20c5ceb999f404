function threeSumClosest(nums: number[], target: number): number {
    nums.sort((a, b) => a - b);
    let nearest = nums[0] + nums[1] + nums[2];
    for (let first = 0; first < nums.length - 2; first++) {
        for (let left = first + 1, right = nums.length - 1; left < right;) {
            const total = nums[first] + nums[left] + nums[right];
            if (Math.abs(total - target) < Math.abs(nearest - target)) nearest = total;
            // Any other partner would take it farther the same way.
            if (total < target) left++;
            else right--;
        }
    }
    return nearest;
}
