class SmallestInfiniteSet {
    private untouched = 1; // Every number from here on is present.
    private returned = new PriorityQueue<number>((a, b) => a - b);
    private inHeap = new Set<number>();

    popSmallest(): number {
        if (this.returned.isEmpty()) return this.untouched++;
        const number = this.returned.dequeue()!;
        this.inHeap.delete(number);
        return number;
    }

    addBack(num: number): void {
        if (num < this.untouched && !this.inHeap.has(num)) {
            this.returned.enqueue(num);
            this.inHeap.add(num);
        }
    }
}
