function mostBought(prices: number[], money: number): number {
    prices.sort((a, b) => a - b); // The cheapest item is always a safe choice.
    let bought = 0;
    for (const price of prices) {
        if (price > money) break;
        money -= price;
        bought++;
    }
    return bought;
}
