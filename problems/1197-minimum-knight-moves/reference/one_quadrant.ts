function minKnightMoves(x: number, y: number): number {
    // The board is symmetric. Everything is shifted by the margin of 2.
    const [goalCol, goalRow] = [Math.abs(x) + 2, Math.abs(y) + 2];
    const moves = Array.from({ length: goalCol + 3 }, () =>
        new Array<number>(goalRow + 3).fill(-1),
    );
    moves[2][2] = 0;
    const queue = [[2, 2]];
    for (const [col, row] of queue) {
        for (const a of [-2, -1, 1, 2]) {
            for (const b of [2 / a, -2 / a]) {
                if (moves[col + a]?.[row + b] !== -1) continue;
                moves[col + a][row + b] = moves[col][row] + 1;
                queue.push([col + a, row + b]);
            }
        }
    }
    return moves[goalCol][goalRow];
}
