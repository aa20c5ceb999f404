function countPairs(nums: number[], target: number): number {
    const seen = new Map<number, number>();
    let pairs = 0;
    for (const value of nums) {
        pairs += seen.get(target - value) ?? 0; // Ask about the earlier elements,
        seen.set(value, (seen.get(value) ?? 0) + 1); // and then join them.
    }
    return pairs;
}
