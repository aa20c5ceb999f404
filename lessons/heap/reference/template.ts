function sumOfLargest(nums: number[], k: number): number {
    const heap = new PriorityQueue<number>((a, b) => a - b);
    for (const value of nums) {
        heap.enqueue(value);
        if (heap.size() > k) heap.dequeue(); // The smallest cannot be among the k largest.
    }
    return heap.toArray().reduce((total, value) => total + value, 0);
}
