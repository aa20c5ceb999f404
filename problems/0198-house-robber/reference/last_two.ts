function rob(nums: number[]): number {
    // best may use the previous house, while earlier stops one house short of it.
    let earlier = 0,
        best = 0;
    for (const cash of nums) {
        [earlier, best] = [best, Math.max(best, earlier + cash)];
    }
    return best;
}
