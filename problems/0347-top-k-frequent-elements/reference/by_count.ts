function topKFrequent(nums: number[], k: number): number[] {
    const counts = new Map<number, number>();
    for (const number of nums) counts.set(number, (counts.get(number) ?? 0) + 1);
    // buckets[c] lists the numbers that occur exactly c times.
    const buckets: number[][] = Array.from({ length: nums.length + 1 }, () => []);
    for (const [number, count] of counts) buckets[count].push(number);
    const top: number[] = [];
    // There is no tie for the last place, so whole buckets add up to exactly k.
    while (top.length < k) {
        for (const number of buckets.pop()!) top.push(number);
    }
    return top;
}
