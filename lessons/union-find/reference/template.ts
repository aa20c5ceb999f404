function countGroups(n: number, edges: number[][]): number {
    const parent = Array.from({ length: n }, (_, node) => node);
    function find(node: number): number {
        while (parent[node] !== node) {
            parent[node] = parent[parent[node]]; // Halve the path for next time.
            node = parent[node];
        }
        return node;
    }
    let groups = n;
    for (const [a, b] of edges) {
        const [rootA, rootB] = [find(a), find(b)];
        if (rootA !== rootB) {
            parent[rootB] = rootA; // Link the roots, and not the nodes.
            groups--;
        }
    }
    return groups;
}
