function shortestAlternatingPaths(
    n: number,
    redEdges: number[][],
    blueEdges: number[][],
): number[] {
    // For each node, its red edges and then its blue ones.
    const onward: number[][][] = Array.from({ length: n }, () => [[], []]);
    for (const [start, end] of redEdges) onward[start][0].push(end);
    for (const [start, end] of blueEdges) onward[start][1].push(end);

    const answer = new Array<number>(n).fill(-1);
    const seen = Array.from({ length: n }, () => [false, false]);
    seen[0][0] = seen[0][1] = true;
    const queue: number[][] = [];
    queue.push([0, 0, 0]); // The first edge may have either colour.
    queue.push([0, 1, 0]);
    // The loop also reaches what is pushed while it runs.
    for (const [node, colour, steps] of queue) {
        if (answer[node] < 0) answer[node] = steps;
        for (const other of onward[node][colour]) {
            if (seen[other][1 - colour]) continue;
            seen[other][1 - colour] = true;
            queue.push([other, 1 - colour, steps + 1]);
        }
    }
    return answer;
}
