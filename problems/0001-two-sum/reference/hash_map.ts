function twoSum(nums: number[], target: number): number[] {
    const passed = new Map<number, number>();
    for (let at = 0; at < nums.length; at++) {
        // Look up before inserting, so that a position cannot pair with itself.
        const partner = passed.get(target - nums[at]);
        if (partner !== undefined) return [partner, at];
        passed.set(nums[at], at);
    }
    return [];
}
