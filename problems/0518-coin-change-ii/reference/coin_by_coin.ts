function change(amount: number, coins: number[]): number {
    const ways = new Array<number>(amount + 1).fill(0);
    ways[0] = 1;
    // With the coins in the outer loop, each handful is built in only one order.
    for (const coin of coins) {
        for (let total = coin; total <= amount; total++) ways[total] += ways[total - coin];
    }
    return ways[amount];
}
