class MaxStack {
    private values: number[] = []; // Every value that was pushed, by its index.
    private gone = new Set<number>(); // A removed index stays until it reaches a top.
    private stack: number[] = [];
    private heap = new PriorityQueue<number>((a, b) => this.values[b] - this.values[a] || b - a);

    push(x: number): void {
        const index = this.values.push(x) - 1;
        this.stack.push(index);
        this.heap.enqueue(index);
    }

    top(): number {
        while (this.gone.has(this.stack.at(-1)!)) this.stack.pop();
        return this.values[this.stack.at(-1)!];
    }

    pop(): number {
        const value = this.top();
        this.gone.add(this.stack.pop()!);
        return value;
    }

    peekMax(): number {
        while (this.gone.has(this.heap.front()!)) this.heap.dequeue();
        return this.values[this.heap.front()!];
    }

    popMax(): number {
        const value = this.peekMax();
        this.gone.add(this.heap.dequeue()!);
        return value;
    }
}
