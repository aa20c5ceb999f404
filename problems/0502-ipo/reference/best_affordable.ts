function findMaximizedCapital(k: number, w: number, profits: number[], capital: number[]): number {
    const projects = profits.map((profit, i) => ({ profit, needed: capital[i] }));
    projects.sort((a, b) => a.needed - b.needed);

    const affordable = new PriorityQueue<number>((a, b) => b - a);
    let unlocked = 0;
    for (let round = 0; round < k; round++) {
        while (unlocked < projects.length && projects[unlocked].needed <= w) {
            affordable.enqueue(projects[unlocked++].profit);
        }
        if (affordable.isEmpty()) break; // Nothing more can come within reach.
        w += affordable.dequeue()!;
    }
    return w;
}
