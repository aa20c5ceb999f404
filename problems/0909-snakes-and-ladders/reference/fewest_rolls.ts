function snakesAndLadders(board: number[][]): number {
    const n = board.length;
    const last = n * n;
    // Index 0 is unused, so that an index is a square's number.
    const jumps = new Array<number>(last + 1).fill(-1);
    for (let height = 0; height < n; height++) {
        for (let i = 0; i < n; i++) {
            const col = height % 2 === 0 ? i : n - 1 - i;
            jumps[height * n + i + 1] = board[n - 1 - height][col];
        }
    }

    const seen = new Array<boolean>(last + 1).fill(false);
    seen[1] = true;
    const queue: number[][] = [];
    queue.push([1, 0]);
    // The loop also reaches what is pushed while it runs.
    for (const [square, rolls] of queue) {
        if (square === last) return rolls;
        for (let reached = square + 1; reached <= Math.min(square + 6, last); reached++) {
            const end = jumps[reached] === -1 ? reached : jumps[reached];
            if (seen[end]) continue; // Mark where the roll ends, not where the die led.
            seen[end] = true;
            queue.push([end, rolls + 1]);
        }
    }
    return -1;
}
