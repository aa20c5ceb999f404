function maxPoints(points: number[][]): number {
    const gcd = (a: number, b: number): number => (b === 0 ? Math.abs(a) : gcd(b, a % b));
    // Later points are then never in opposite directions.
    points.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    let most = 1;
    for (let i = 0; i < points.length; i++) {
        const counts = new Map<string, number>();
        for (let j = i + 1; j < points.length; j++) {
            const across = points[j][0] - points[i][0];
            const up = points[j][1] - points[i][1];
            const divisor = gcd(across, up);
            const direction = `${across / divisor},${up / divisor}`;
            const count = (counts.get(direction) ?? 0) + 1;
            counts.set(direction, count);
            most = Math.max(most, count + 1);
        }
    }
    return most;
}
