function getSkyline(buildings: number[][]): number[][] {
    const edges = buildings.flatMap(([left, right]) => [left, right]).sort((a, b) => a - b);
    const heap = new PriorityQueue<number[]>((a, b) => b[2] - a[2]);
    const outline: number[][] = [];
    let begun = 0;
    for (const x of edges) {
        while (begun < buildings.length && buildings[begun][0] <= x)
            heap.enqueue(buildings[begun++]);
        // An ended building matters only on top.
        while (!heap.isEmpty() && heap.front()![1] <= x) heap.dequeue();
        const height = heap.front()?.[2] ?? 0;
        if (outline.at(-1)?.[1] !== height) outline.push([x, height]);
    }
    return outline;
}
