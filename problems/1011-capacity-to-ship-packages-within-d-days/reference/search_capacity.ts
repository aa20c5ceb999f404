function shipWithinDays(weights: number[], days: number): number {
    function daysNeeded(capacity: number): number {
        let [needed, load] = [1, 0];
        for (const weight of weights) {
            if (load + weight > capacity) {
                needed++;
                load = 0;
            }
            load += weight;
        }
        return needed;
    }
    let low = weights.reduce((a, b) => Math.max(a, b)); // It must carry the heaviest package.
    let high = weights.reduce((a, b) => a + b);
    while (low < high) {
        const middle = (low + high) >> 1;
        if (daysNeeded(middle) <= days) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}
