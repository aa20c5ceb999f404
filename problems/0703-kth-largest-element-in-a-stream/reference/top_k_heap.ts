class KthLargest {
    private k: number;
    private largest = new PriorityQueue<number>((a, b) => a - b); // The weakest of them is on top.

    constructor(k: number, nums: number[]) {
        this.k = k;
        for (const number of nums) this.add(number);
    }

    add(val: number): number {
        this.largest.enqueue(val);
        if (this.largest.size() > this.k) this.largest.dequeue();
        return this.largest.front()!;
    }
}
