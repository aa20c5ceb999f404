function getOrder(tasks: number[][]): number[] {
    const n = tasks.length;
    const arrivals = [...tasks.keys()].sort((a, b) => tasks[a][0] - tasks[b][0]);
    const ready = new PriorityQueue<number>((a, b) => tasks[a][1] - tasks[b][1] || a - b);
    const order: number[] = [];
    let [clock, seen] = [0, 0];
    while (order.length < n) {
        // With nothing ready, wait for the next arrival.
        if (ready.isEmpty()) clock = Math.max(clock, tasks[arrivals[seen]][0]);
        while (seen < n && tasks[arrivals[seen]][0] <= clock) ready.enqueue(arrivals[seen++]);
        const index = ready.dequeue()!;
        order.push(index);
        clock += tasks[index][1];
    }
    return order;
}
