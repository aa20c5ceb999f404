function findKthLargest(nums: number[], k: number): number {
    const largest = new PriorityQueue<number>((a, b) => a - b); // The weakest of them is on top.
    for (const number of nums) {
        largest.enqueue(number);
        if (largest.size() > k) largest.dequeue();
    }
    return largest.front()!;
}
