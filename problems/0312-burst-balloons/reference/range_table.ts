function maxCoins(nums: number[]): number {
    const row = [1, ...nums, 1];
    const size = row.length;
    // best[left][right] is the most earned by bursting everything strictly between the two.
    const best = row.map(() => new Array<number>(size).fill(0));
    for (let width = 2; width < size; width++) {
        for (let left = 0; left + width < size; left++) {
            const right = left + width;
            const ends = row[left] * row[right];
            let most = 0;
            // By the time the last balloon bursts, its neighbours are the two ends.
            for (let last = left + 1; last < right; last++) {
                most = Math.max(most, best[left][last] + best[last][right] + ends * row[last]);
            }
            best[left][right] = most;
        }
    }
    return best[0][size - 1];
}
