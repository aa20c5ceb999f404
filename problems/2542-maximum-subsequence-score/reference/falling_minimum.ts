function maxScore(nums1: number[], nums2: number[], k: number): number {
    const order = [...nums2.keys()].sort((a, b) => nums2[b] - nums2[a]);
    const chosen = new PriorityQueue<number>((a, b) => a - b);
    let total = 0;
    let best = 0;
    for (const index of order) {
        chosen.enqueue(nums1[index]);
        total += nums1[index];
        if (chosen.size() === k) {
            best = Math.max(best, total * nums2[index]);
            total -= chosen.dequeue()!; // Keep the best k - 1 for the next pair.
        }
    }
    return best;
}
