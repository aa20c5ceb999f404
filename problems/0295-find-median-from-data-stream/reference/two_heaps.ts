class MedianFinder {
    private lower = new PriorityQueue<number>((a, b) => b - a); // The largest is on top.
    private upper = new PriorityQueue<number>((a, b) => a - b);

    addNum(num: number): void {
        const { lower, upper } = this;
        if (lower.isEmpty() || num <= lower.front()!) lower.enqueue(num);
        else upper.enqueue(num);
        // lower has as many numbers as upper, or one more.
        if (lower.size() > upper.size() + 1) upper.enqueue(lower.dequeue()!);
        else if (upper.size() > lower.size()) lower.enqueue(upper.dequeue()!);
    }

    findMedian(): number {
        const { lower, upper } = this;
        return lower.size() > upper.size() ? lower.front()! : (lower.front()! + upper.front()!) / 2;
    }
}
