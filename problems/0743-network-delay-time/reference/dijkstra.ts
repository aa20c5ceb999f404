function networkDelayTime(times: number[][], n: number, k: number): number {
    const links: number[][][] = Array.from({ length: n + 1 }, () => []);
    for (const [source, target, delay] of times) links[source].push([target, delay]);

    const best: number[] = new Array(n + 1).fill(Infinity);
    best[k] = 0;
    const heap = new PriorityQueue<number[]>((a, b) => a[0] - b[0]);
    heap.enqueue([0, k]);
    while (!heap.isEmpty()) {
        const [time, node] = heap.dequeue()!;
        if (time > best[node]) continue; // A quicker route was found after this was pushed.
        for (const [target, delay] of links[node]) {
            if (time + delay < best[target]) {
                best[target] = time + delay;
                heap.enqueue([time + delay, target]);
            }
        }
    }
    const last = Math.max(...best.slice(1));
    return last === Infinity ? -1 : last;
}
