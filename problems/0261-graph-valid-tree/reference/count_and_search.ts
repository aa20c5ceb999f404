function validTree(n: number, edges: number[][]): boolean {
    if (edges.length !== n - 1) return false;
    const neighbours: number[][] = Array.from({ length: n }, () => []);
    for (const [a, b] of edges) {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    const seen = new Set([0]);
    const stack = [0];
    while (stack.length > 0) {
        for (const node of neighbours[stack.pop()!]) {
            if (seen.has(node)) continue;
            seen.add(node);
            stack.push(node);
        }
    }
    return seen.size === n; // With n - 1 edges, being connected rules out a cycle.
}
