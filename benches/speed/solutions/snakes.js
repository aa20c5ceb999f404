function snakesAndLadders(board) {
    const n = board.length, unreached = 1000000;
    const rolls = new Array(n * n).fill(unreached);
    rolls[0] = 0;
    const queue = [0];
    for (const square of queue) {
        for (let next = square + 1; next < Math.min(square + 7, n * n); next++) {
            const level = Math.floor(next / n), step = next % n;
            const jump = board[n - 1 - level][level % 2 === 0 ? step : n - 1 - step];
            const end = jump < 0 ? next : jump - 1;
            if (rolls[end] === unreached) {
                rolls[end] = rolls[square] + 1;
                queue.push(end);
            }
        }
    }
    return rolls[n * n - 1] === unreached ? -1 : rolls[n * n - 1];
}
