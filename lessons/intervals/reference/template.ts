function coveredLength(intervals: number[][]): number {
    intervals.sort((a, b) => a[0] - b[0]);
    let [total, reach] = [0, 0]; // `reach` is the farthest end so far.
    for (const [start, end] of intervals) {
        if (end > reach) {
            total += end - Math.max(start, reach); // Only the part beyond it is new.
            reach = end;
        }
    }
    return total;
}
