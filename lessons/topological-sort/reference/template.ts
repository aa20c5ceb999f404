function countOrderable(n: number, edges: number[][]): number {
    const followers: number[][] = Array.from({ length: n }, () => []);
    const inDegree: number[] = new Array(n).fill(0);
    for (const [before, after] of edges) {
        followers[before].push(after);
        inDegree[after]++;
    }
    const order = [...inDegree.keys()].filter((node) => inDegree[node] === 0);
    // The loop also visits what is pushed meanwhile.
    for (const node of order) {
        for (const follower of followers[node]) {
            if (--inDegree[follower] === 0) order.push(follower);
        }
    }
    return order.length; // Fewer than n means a cycle.
}
