function cheapest(n: number, edges: number[][]): number[] {
    const roads: number[][][] = Array.from({ length: n }, () => []);
    for (const [start, end, weight] of edges) roads[start].push([end, weight]);
    const best: number[] = new Array(n).fill(-1);
    const heap = new PriorityQueue<number[]>((a, b) => a[0] - b[0]);
    heap.enqueue([0, 0]); // [cost, node]
    while (!heap.isEmpty()) {
        const [cost, node] = heap.dequeue()!;
        if (best[node] >= 0) continue; // A route that was no dearer has settled it.
        best[node] = cost;
        for (const [other, weight] of roads[node]) heap.enqueue([cost + weight, other]);
    }
    return best;
}
