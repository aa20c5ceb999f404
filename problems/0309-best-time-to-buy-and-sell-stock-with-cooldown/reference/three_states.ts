function maxProfit(prices: number[]): number {
    let holding = -prices[0],
        sold = 0,
        free = 0;
    for (const price of prices) {
        // A purchase starts from free, which a sale reaches only a day later.
        [holding, sold, free] = [
            Math.max(holding, free - price),
            holding + price,
            Math.max(free, sold),
        ];
    }
    return Math.max(sold, free);
}
