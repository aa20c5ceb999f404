function findCheapestPrice(
    n: number,
    flights: number[][],
    src: number,
    dst: number,
    k: number,
): number {
    const prices: number[] = new Array(n).fill(Infinity);
    prices[src] = 0;
    for (let round = 0; round <= k; round++) {
        const before = [...prices]; // Read from this, so that a round adds only one flight.
        for (const [from, to, price] of flights) {
            prices[to] = Math.min(prices[to], before[from] + price);
        }
    }
    return prices[dst] === Infinity ? -1 : prices[dst];
}
