function minReorder(n: number, connections: number[][]): number {
    const roads: number[][][] = Array.from({ length: n }, () => []);
    for (const [start, end] of connections) {
        roads[start].push([end, 1]); // If we walk it this way, it points away from 0.
        roads[end].push([start, 0]);
    }

    let turned = 0;
    const stack = [[0, -1]];
    while (stack.length > 0) {
        const [city, parent] = stack.pop()!;
        for (const [other, cost] of roads[city]) {
            if (other === parent) continue;
            turned += cost;
            stack.push([other, city]);
        }
    }
    return turned;
}
