function containsNearbyDuplicate(nums: number[], k: number): boolean {
    const latest = new Map<number, number>();
    for (let at = 0; at < nums.length; at++) {
        const earlier = latest.get(nums[at]);
        if (earlier !== undefined && at - earlier <= k) return true;
        // For every later element, this copy is nearer than the old one.
        latest.set(nums[at], at);
    }
    return false;
}
