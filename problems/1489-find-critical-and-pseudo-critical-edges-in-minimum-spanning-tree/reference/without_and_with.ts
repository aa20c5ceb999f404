function findCriticalAndPseudoCriticalEdges(n: number, edges: number[][]): number[][] {
    // The weight of the tree that Kruskal's method builds from these edges, in this order.
    function total(indices: number[]): number {
        const parent = Array.from({ length: n }, (_, node) => node);
        const find = (node: number): number =>
            parent[node] === node ? node : (parent[node] = find(parent[node]));
        let [weight, groups] = [0, n];
        for (const i of indices) {
            const [a, b] = [find(edges[i][0]), find(edges[i][1])];
            if (a === b) continue;
            parent[a] = b;
            weight += edges[i][2];
            groups--;
        }
        return groups === 1 ? weight : Infinity;
    }
    const order = [...edges.keys()].sort((a, b) => edges[a][2] - edges[b][2]);
    const best = total(order);
    const critical: number[] = [];
    const pseudo: number[] = [];
    for (const index of order) {
        const others = order.filter((i) => i !== index);
        if (total(others) > best) critical.push(index);
        else if (total([index, ...others]) === best) pseudo.push(index);
    }
    return [critical, pseudo];
}
