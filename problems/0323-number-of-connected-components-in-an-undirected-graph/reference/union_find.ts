function countComponents(n: number, edges: number[][]): number {
    const parent = Array.from({ length: n }, (_, node) => node);
    function find(node: number): number {
        while (parent[node] !== node) {
            parent[node] = parent[parent[node]]; // Shorten the path for next time.
            node = parent[node];
        }
        return node;
    }
    let components = n;
    for (const [a, b] of edges) {
        const first = find(a);
        const second = find(b);
        if (first !== second) {
            parent[first] = second;
            components--;
        }
    }
    return components;
}
