function buildMatrix(k: number, rowConditions: number[][], colConditions: number[][]): number[][] {
    // A topological order. It is short if there is a cycle.
    function ordered(conditions: number[][]): number[] {
        const later = Array.from({ length: k + 1 }, (): number[] => []);
        const inDegree = later.map(() => 0);
        for (const [a, b] of conditions) {
            later[a].push(b);
            inDegree[b]++;
        }
        const order = [...later.keys()].filter((number) => number > 0 && inDegree[number] === 0);
        for (const number of order) {
            for (const other of later[number]) if (--inDegree[other] === 0) order.push(other);
        }
        return order;
    }
    const [rows, cols] = [ordered(rowConditions), ordered(colConditions)];
    if (rows.length < k || cols.length < k) return [];
    return rows.map((number) => cols.map((other) => (other === number ? number : 0)));
}
