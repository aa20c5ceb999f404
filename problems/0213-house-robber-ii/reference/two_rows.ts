function rob(nums: number[]): number {
    function bestInRow(start: number, end: number): number {
        let earlier = 0,
            best = 0;
        for (let house = start; house < end; house++) {
            [earlier, best] = [best, Math.max(best, earlier + nums[house])];
        }
        return best;
    }

    if (nums.length === 1) return nums[0];
    // Every plan spares at least one of the two ends.
    return Math.max(bestInRow(1, nums.length), bestInRow(0, nums.length - 1));
}
