class MyQueue {
    private inbox: number[] = [];
    private outbox: number[] = []; // Older than all of the inbox, with the oldest on top.

    push(x: number): void {
        this.inbox.push(x);
    }

    pop(): number {
        this.peek();
        return this.outbox.pop()!;
    }

    peek(): number {
        if (this.outbox.length === 0) {
            while (this.inbox.length > 0) this.outbox.push(this.inbox.pop()!);
        }
        return this.outbox.at(-1)!;
    }

    empty(): boolean {
        return this.inbox.length === 0 && this.outbox.length === 0;
    }
}
