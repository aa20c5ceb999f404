function lastStoneWeight(stones: number[]): number {
    const heap = new PriorityQueue<number>((a, b) => b - a); // The heaviest is on top.
    for (const stone of stones) heap.enqueue(stone);
    while (heap.size() > 1) {
        const heaviest = heap.dequeue()!;
        const second = heap.dequeue()!;
        if (heaviest > second) heap.enqueue(heaviest - second);
    }
    return heap.front() ?? 0;
}
