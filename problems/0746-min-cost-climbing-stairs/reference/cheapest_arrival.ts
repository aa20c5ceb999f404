function minCostClimbingStairs(cost: number[]): number {
    // The cheapest arrivals two steps below and one step below. Steps 0 and 1 are free.
    let lower = 0,
        upper = 0;
    for (let step = 2; step <= cost.length; step++) {
        [lower, upper] = [upper, Math.min(lower + cost[step - 2], upper + cost[step - 1])];
    }
    return upper;
}
