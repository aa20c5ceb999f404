function coinChange(coins: number[], amount: number): number {
    // No answer needs more than amount coins, so amount + 1 can stand for impossible.
    const fewest = new Array<number>(amount + 1).fill(amount + 1);
    fewest[0] = 0;
    for (let total = 1; total <= amount; total++) {
        for (const coin of coins) {
            if (coin <= total) fewest[total] = Math.min(fewest[total], fewest[total - coin] + 1);
        }
    }
    return fewest[amount] <= amount ? fewest[amount] : -1;
}
