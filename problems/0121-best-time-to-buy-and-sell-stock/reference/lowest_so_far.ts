function maxProfit(prices: number[]): number {
    let lowest = prices[0]; // The best price to have bought at so far.
    let best = 0;
    for (const price of prices) {
        lowest = Math.min(lowest, price);
        best = Math.max(best, price - lowest);
    }
    return best;
}
