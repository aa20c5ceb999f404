function insert(intervals: number[][], newInterval: number[]): number[][] {
    let [start, end] = newInterval;
    const result: number[][] = [];
    let at = 0;
    // These are wholly before the new one.
    while (at < intervals.length && intervals[at][1] < start) result.push(intervals[at++]);
    // These meet it.
    while (at < intervals.length && intervals[at][0] <= end) {
        start = Math.min(start, intervals[at][0]);
        end = Math.max(end, intervals[at][1]);
        at++;
    }
    result.push([start, end]);
    return result.concat(intervals.slice(at));
}
