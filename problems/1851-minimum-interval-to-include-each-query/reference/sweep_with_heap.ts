function minInterval(intervals: number[][], queries: number[]): number[] {
    intervals.sort((a, b) => a[0] - b[0]);
    const order = [...queries.keys()].sort((a, b) => queries[a] - queries[b]);

    const started = new PriorityQueue<{ size: number; right: number }>((a, b) => a.size - b.size);
    const sizes = new Array<number>(queries.length).fill(-1);
    let at = 0;
    for (const index of order) {
        while (at < intervals.length && intervals[at][0] <= queries[index]) {
            const [left, right] = intervals[at++];
            started.enqueue({ size: right - left + 1, right });
        }
        while (!started.isEmpty() && started.front()!.right < queries[index]) {
            started.dequeue(); // It is of no use to later queries either.
        }
        if (!started.isEmpty()) sizes[index] = started.front()!.size;
    }
    return sizes;
}
