function minCostConnectPoints(points: number[][]): number {
    const n = points.length;
    const distance: number[] = new Array(n).fill(Infinity); // From each outside point to the group.
    distance[0] = 0;
    const joined: boolean[] = new Array(n).fill(false);
    let total = 0;
    for (let round = 0; round < n; round++) {
        let nearest = -1;
        for (let i = 0; i < n; i++) {
            if (!joined[i] && (nearest < 0 || distance[i] < distance[nearest])) nearest = i;
        }
        joined[nearest] = true;
        total += distance[nearest];
        const [x, y] = points[nearest];
        // Only the new member can have brought a point closer.
        for (let i = 0; i < n; i++) {
            const cost = Math.abs(x - points[i][0]) + Math.abs(y - points[i][1]);
            distance[i] = Math.min(distance[i], cost);
        }
    }
    return total;
}
