function lastStoneWeightII(stones: number[]): number {
    const total = stones.reduce((sum, stone) => sum + stone);
    const half = Math.floor(total / 2);
    const can = new Array<boolean>(half + 1).fill(false);
    can[0] = true;
    for (const stone of stones) {
        // Downwards, so that the stone is used once.
        for (let weight = half; weight >= stone; weight--) can[weight] ||= can[weight - stone];
    }
    return total - 2 * can.lastIndexOf(true);
}
