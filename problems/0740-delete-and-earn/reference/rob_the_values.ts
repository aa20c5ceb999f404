function deleteAndEarn(nums: number[]): number {
    const points = new Array<number>(Math.max(...nums) + 1).fill(0);
    for (const number of nums) points[number] += number;
    let [before, best] = [0, 0]; // The most from the values up to two back, and up to one back.
    for (const earned of points) [before, best] = [best, Math.max(best, before + earned)];
    return best;
}
