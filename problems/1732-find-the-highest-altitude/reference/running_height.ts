function largestAltitude(gain: number[]): number {
    // The start, at height 0, may be the highest point.
    let height = 0,
        highest = 0;
    for (const change of gain) {
        height += change;
        highest = Math.max(highest, height);
    }
    return highest;
}
