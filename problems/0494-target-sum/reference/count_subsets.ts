function findTargetSumWays(nums: number[], target: number): number {
    // Flipping every sign negates the result, so the sign of the target does not matter.
    const doubled = nums.reduce((a, b) => a + b, 0) - Math.abs(target);
    if (doubled < 0 || doubled % 2 === 1) return 0;
    const wanted = doubled / 2;
    const ways = new Array<number>(wanted + 1).fill(0);
    ways[0] = 1;
    for (const number of nums) {
        // Going downwards uses each number at most once.
        for (let total = wanted; total >= number; total--) ways[total] += ways[total - number];
    }
    return ways[wanted];
}
