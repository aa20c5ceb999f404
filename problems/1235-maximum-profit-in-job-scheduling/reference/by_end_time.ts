function jobScheduling(startTime: number[], endTime: number[], profit: number[]): number {
    const order = [...profit.keys()].sort((a, b) => endTime[a] - endTime[b]);
    const best = [0]; // best[i] is the most from the first i jobs.
    order.forEach((job, i) => {
        let [low, high] = [0, i]; // Count the jobs that end by this one's start.
        while (low < high) {
            const middle = (low + high) >> 1;
            if (endTime[order[middle]] <= startTime[job]) low = middle + 1;
            else high = middle;
        }
        best.push(Math.max(best[i], best[low] + profit[job]));
    });
    return best[order.length];
}
