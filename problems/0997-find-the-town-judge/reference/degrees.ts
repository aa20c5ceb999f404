function findJudge(n: number, trust: number[][]): number {
    const score = new Array<number>(n + 1).fill(0); // In-degree minus out-degree.
    for (const [truster, trusted] of trust) {
        score[truster]--;
        score[trusted]++;
    }
    return score.indexOf(n - 1, 1);
}
