function eraseOverlapIntervals(intervals: number[][]): number {
    intervals.sort((a, b) => a[1] - b[1]);
    let freeFrom = -Infinity; // The end of the last interval kept.
    let removed = 0;
    for (const [start, end] of intervals) {
        if (start >= freeFrom) freeFrom = end;
        else removed++;
    }
    return removed;
}
