function bestValue(items: number[][], capacity: number): number {
    const best: number[] = new Array(capacity + 1).fill(0);
    for (const [weight, value] of items) {
        // Downwards, so that best[room - weight] does not hold this item yet.
        for (let room = capacity; room >= weight; room--) {
            best[room] = Math.max(best[room], best[room - weight] + value);
        }
    }
    return best[capacity];
}
