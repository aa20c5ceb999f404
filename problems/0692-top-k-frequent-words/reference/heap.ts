function topKFrequent(words: string[], k: number): string[] {
    const counts = new Map<string, number>();
    for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
    // The higher count comes first, and then the earlier word.
    const heap = PriorityQueue.fromArray(
        [...counts],
        (a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1),
    );
    return Array.from({ length: k }, () => heap.dequeue()![0]);
}
