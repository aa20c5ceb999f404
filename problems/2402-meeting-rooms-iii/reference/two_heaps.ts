function mostBooked(n: number, meetings: number[][]): number {
    meetings.sort((a, b) => a[0] - b[0]);
    const free = new PriorityQueue<number>((a, b) => a - b);
    for (let room = 0; room < n; room++) free.enqueue(room);
    const busy = new PriorityQueue<number[]>((a, b) => a[0] - b[0] || a[1] - b[1]);
    const held = new Array<number>(n).fill(0);
    for (const [start, end] of meetings) {
        while (!busy.isEmpty() && busy.front()![0] <= start) free.enqueue(busy.dequeue()![1]);
        const [begins, room] = free.isEmpty() ? busy.dequeue()! : [start, free.dequeue()!];
        busy.enqueue([begins + end - start, room]); // It keeps its length.
        held[room]++;
    }
    return held.indexOf(Math.max(...held));
}
