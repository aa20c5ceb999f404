function merge(intervals: number[][]): number[][] {
    intervals.sort((a, b) => a[0] - b[0]);
    const merged: number[][] = [];
    for (const [start, end] of intervals) {
        const last = merged[merged.length - 1];
        if (last !== undefined && start <= last[1]) {
            last[1] = Math.max(last[1], end); // It may lie wholly inside.
        } else {
            merged.push([start, end]);
        }
    }
    return merged;
}
