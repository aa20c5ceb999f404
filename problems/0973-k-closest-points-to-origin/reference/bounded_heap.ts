function kClosest(points: number[][], k: number): number[][] {
    const squared = (point: number[]) => point[0] * point[0] + point[1] * point[1];
    // The furthest is on top, ready to be dropped.
    const nearest = new PriorityQueue<number[]>((a, b) => squared(b) - squared(a));
    for (const point of points) {
        nearest.enqueue(point);
        if (nearest.size() > k) nearest.dequeue();
    }
    return nearest.toArray();
}
