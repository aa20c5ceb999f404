function combinationSum4(nums: number[], target: number): number {
    const ways = new Array<number>(target + 1).fill(0);
    ways[0] = 1;
    // Totals outside, so that any number can be the last.
    for (let total = 1; total <= target; total++) {
        for (const number of nums) if (number <= total) ways[total] += ways[total - number];
    }
    return ways[target];
}
