function minMeetingRooms(intervals: number[][]): number {
    intervals.sort((a, b) => a[0] - b[0]);
    const rooms = new PriorityQueue<number>((a, b) => a - b); // When each room becomes free.
    for (const [start, end] of intervals) {
        if (!rooms.isEmpty() && rooms.front()! <= start) rooms.dequeue();
        rooms.enqueue(end);
    }
    return rooms.size();
}
