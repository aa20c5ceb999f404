function maxProfit(prices: number[]): number {
    let profit = 0;
    for (let day = 1; day < prices.length; day++) {
        // Hold the share only when it rises.
        profit += Math.max(prices[day] - prices[day - 1], 0);
    }
    return profit;
}
