function climbStairs(n: number): number {
    // The ways to reach the step below and the current step, starting with steps 0 and 1.
    let below = 1,
        here = 1;
    for (let step = 1; step < n; step++) {
        [below, here] = [here, below + here];
    }
    return here;
}
