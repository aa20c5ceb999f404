function findMinHeightTrees(n: number, edges: number[][]): number[] {
    const neighbours = Array.from({ length: n }, (): number[] => []);
    for (const [a, b] of edges) {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    const degree = neighbours.map((others) => others.length);
    let leaves = [...degree.keys()].filter((node) => degree[node] <= 1);
    // A tree has one centre or two.
    for (let remaining = n; remaining > 2;) {
        remaining -= leaves.length;
        const inner: number[] = [];
        for (const leaf of leaves) {
            for (const other of neighbours[leaf]) if (--degree[other] === 1) inner.push(other);
        }
        leaves = inner;
    }
    return leaves;
}
