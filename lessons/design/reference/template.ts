class WindowSum {
    private size: number;
    private recent = new Queue<number>();
    private sum = 0; // Always the sum of `recent`.

    constructor(size: number) {
        this.size = size;
    }

    add(value: number): void {
        this.recent.enqueue(value);
        this.sum += value;
        if (this.recent.size() > this.size) this.sum -= this.recent.dequeue()!;
    }

    total(): number {
        return this.sum;
    }
}
