function minimumJumps(forbidden: number[], a: number, b: number, x: number): number {
    const limit = Math.max(x, ...forbidden) + a + b;
    // Forbidden or queued states. The second index is 1 after a backward jump.
    const closed = Array.from({ length: limit + 1 }, () => [false, false]);
    for (const at of forbidden) closed[at][0] = closed[at][1] = true;
    closed[0][0] = true;
    const queue: number[][] = [];
    queue.push([0, 0, 0]);
    // The loop also reaches what is pushed while it runs.
    for (const [position, cameBack, jumps] of queue) {
        if (position === x) return jumps;
        const ahead = position + a;
        if (ahead <= limit && !closed[ahead][0]) {
            closed[ahead][0] = true;
            queue.push([ahead, 0, jumps + 1]);
        }
        const behind = position - b;
        if (cameBack === 0 && behind >= 0 && !closed[behind][1]) {
            closed[behind][1] = true;
            queue.push([behind, 1, jumps + 1]);
        }
    }
    return -1;
}
