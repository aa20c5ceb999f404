function shortestPathLength(graph: number[][]): number {
    const n = graph.length;
    const seen = Array.from({ length: n }, () => new Array<boolean>(1 << n).fill(false));
    const queue: number[][] = [];
    for (let node = 0; node < n; node++) {
        seen[node][1 << node] = true;
        queue.push([node, 1 << node, 0]);
    }
    // The loop also reaches what is pushed while it runs.
    for (const [node, covered, steps] of queue) {
        if (covered === (1 << n) - 1) return steps;
        for (const other of graph[node]) {
            const mask = covered | (1 << other);
            if (seen[other][mask]) continue; // A node may be visited again, but not a state.
            seen[other][mask] = true;
            queue.push([other, mask, steps + 1]);
        }
    }
    return -1;
}
