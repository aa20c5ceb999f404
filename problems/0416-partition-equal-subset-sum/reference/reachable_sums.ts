function canPartition(nums: number[]): boolean {
    const total = nums.reduce((a, b) => a + b, 0);
    if (total % 2 === 1) return false;
    const half = total / 2;
    const reachable = new Array<boolean>(half + 1).fill(false);
    reachable[0] = true;
    for (const number of nums) {
        // Going downwards, the entry that is read does not use this number yet.
        for (let target = half; target >= number; target--) {
            if (reachable[target - number]) reachable[target] = true;
        }
    }
    return reachable[half];
}
