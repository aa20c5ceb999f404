function countReachable(n: number, edges: number[][]): number {
    const neighbours: number[][] = Array.from({ length: n }, () => []);
    for (const [a, b] of edges) {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    const seen = new Set<number>();
    function visit(node: number): void {
        seen.add(node); // Mark it before going on, or a cycle would never end.
        for (const other of neighbours[node]) {
            if (!seen.has(other)) visit(other);
        }
    }
    visit(0);
    return seen.size;
}
