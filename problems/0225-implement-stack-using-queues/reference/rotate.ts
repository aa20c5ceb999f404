class MyStack {
    private queue = new Queue<number>(); // Newest first.

    push(x: number): void {
        this.queue.enqueue(x);
        // Send each older item behind the new one.
        for (let i = 1; i < this.queue.size(); i++) this.queue.enqueue(this.pop());
    }

    pop(): number {
        return this.queue.dequeue()!;
    }

    top(): number {
        return this.queue.front()!;
    }

    empty(): boolean {
        return this.queue.isEmpty();
    }
}
