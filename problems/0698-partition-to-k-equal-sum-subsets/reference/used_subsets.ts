function canPartitionKSubsets(nums: number[], k: number): boolean {
    const target = nums.reduce((sum, number) => sum + number) / k;
    const failed = new Set<number>();
    function fill(used: number, filled: number): boolean {
        if (used === 2 ** nums.length - 1) return true;
        if (failed.has(used)) return false;
        for (let i = 0; i < nums.length; i++) {
            if ((used >> i) & 1 || filled + nums[i] > target) continue;
            // A complete group starts the next one at 0.
            if (fill(used | (1 << i), (filled + nums[i]) % target)) return true;
        }
        failed.add(used);
        return false;
    }
    return Number.isInteger(target) && fill(0, 0);
}
