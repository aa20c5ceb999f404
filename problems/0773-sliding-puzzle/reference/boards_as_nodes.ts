function slidingPuzzle(board: number[][]): number {
    // The positions beside each one, with 0 1 2 above 3 4 5.
    const neighbours = [
        [1, 3],
        [0, 2, 4],
        [1, 5],
        [0, 4],
        [1, 3, 5],
        [2, 4],
    ];
    const start = board.flat().join("");
    const seen = new Set([start]);
    const queue: [string, number][] = [[start, 0]];
    // The loop also reaches what is pushed while it runs.
    for (const [tiles, moves] of queue) {
        if (tiles === "123450") return moves;
        const gap = tiles.indexOf("0");
        for (const other of neighbours[gap]) {
            const cells = [...tiles];
            [cells[gap], cells[other]] = [cells[other], cells[gap]];
            const slid = cells.join("");
            if (seen.has(slid)) continue;
            seen.add(slid);
            queue.push([slid, moves + 1]);
        }
    }
    return -1;
}
