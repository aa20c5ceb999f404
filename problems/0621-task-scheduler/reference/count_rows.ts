function leastInterval(tasks: string[], n: number): number {
    const counts = new Map<string, number>();
    for (const task of tasks) counts.set(task, (counts.get(task) ?? 0) + 1);
    const most = Math.max(...counts.values());
    const tied = [...counts.values()].filter((count) => count === most).length;
    const slots = (most - 1) * (n + 1) + tied; // The full rows, and the last.
    return Math.max(slots, tasks.length);
}
