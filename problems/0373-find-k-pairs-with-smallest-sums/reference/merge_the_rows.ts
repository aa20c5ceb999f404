function kSmallestPairs(nums1: number[], nums2: number[], k: number): number[][] {
    // Each entry is [sum, row, column]: the first unused pair of its row.
    const heap = new PriorityQueue<number[]>((a, b) => a[0] - b[0]);
    for (let row = 0; row < Math.min(k, nums1.length); row++) {
        heap.enqueue([nums1[row] + nums2[0], row, 0]);
    }
    const pairs: number[][] = [];
    while (pairs.length < k) {
        const [, row, column] = heap.dequeue()!;
        pairs.push([nums1[row], nums2[column]]);
        if (column + 1 < nums2.length)
            heap.enqueue([nums1[row] + nums2[column + 1], row, column + 1]);
    }
    return pairs;
}
