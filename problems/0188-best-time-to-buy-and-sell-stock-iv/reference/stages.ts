function maxProfit(k: number, prices: number[]): number {
    const holding = new Array<number>(k + 1).fill(-prices[0]);
    // sold[0] stays 0: it is the balance before any trade.
    const sold = new Array<number>(k + 1).fill(0);
    for (const price of prices) {
        for (let trade = 1; trade <= k; trade++) {
            holding[trade] = Math.max(holding[trade], sold[trade - 1] - price);
            sold[trade] = Math.max(sold[trade], holding[trade] + price);
        }
    }
    return sold[k];
}
