function maxProfit(prices: number[], fee: number): number {
    let free = 0,
        holding = -prices[0];
    for (const price of prices) {
        // The fee is paid once for each trade, at the sale.
        [free, holding] = [Math.max(free, holding + price - fee), Math.max(holding, free - price)];
    }
    return free;
}
