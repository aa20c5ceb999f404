function calPoints(operations: string[]): number {
    const scores: number[] = [];
    for (const operation of operations) {
        if (operation === "+") {
            scores.push(scores.at(-1)! + scores.at(-2)!); // Both stay in the record.
        } else if (operation === "D") {
            scores.push(2 * scores.at(-1)!);
        } else if (operation === "C") {
            scores.pop();
        } else {
            scores.push(Number(operation));
        }
    }
    return scores.reduce((total, score) => total + score, 0);
}
