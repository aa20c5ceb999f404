function findMinArrowShots(points: number[][]): number {
    points.sort((a, b) => a[1] - b[1]);
    let arrows = 1;
    let last = points[0][1];
    for (const [start, end] of points) {
        if (start > last) {
            // No arrow so far has burst it.
            arrows++;
            last = end;
        }
    }
    return arrows;
}
