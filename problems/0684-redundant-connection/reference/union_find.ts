function findRedundantConnection(edges: number[][]): number[] {
    // The nodes are numbered from 1.
    const parent = Array.from({ length: edges.length + 1 }, (_, node) => node);
    function find(node: number): number {
        while (parent[node] !== node) {
            parent[node] = parent[parent[node]]; // Shorten the path for next time.
            node = parent[node];
        }
        return node;
    }
    for (const [a, b] of edges) {
        const first = find(a);
        const second = find(b);
        if (first === second) return [a, b];
        parent[first] = second;
    }
    return [];
}
