function smallestRange(nums: number[][]): number[] {
    // Each entry is a value, its list and its index.
    const heap = new PriorityQueue<number[]>((a, b) => a[0] - b[0]);
    nums.forEach((values, owner) => heap.enqueue([values[0], owner, 0]));
    let high = Math.max(...nums.map((values) => values[0]));
    let best = [heap.front()![0], high];
    while (true) {
        const [low, owner, at] = heap.dequeue()!;
        if (high - low < best[1] - best[0]) best = [low, high];
        if (at + 1 === nums[owner].length) return best; // No later range can include this list.
        heap.enqueue([nums[owner][at + 1], owner, at + 1]);
        high = Math.max(high, nums[owner][at + 1]);
    }
}
