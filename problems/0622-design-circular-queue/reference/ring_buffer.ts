class MyCircularQueue {
    private slots: number[];
    private head = 0;
    private size = 0; // Unlike a tail index, it tells full from empty.

    constructor(k: number) {
        this.slots = new Array(k).fill(0);
    }

    enQueue(value: number): boolean {
        if (this.isFull()) return false;
        this.slots[(this.head + this.size) % this.slots.length] = value;
        this.size++;
        return true;
    }

    deQueue(): boolean {
        if (this.isEmpty()) return false;
        this.head = (this.head + 1) % this.slots.length;
        this.size--;
        return true;
    }

    Front(): number {
        return this.isEmpty() ? -1 : this.slots[this.head];
    }

    Rear(): number {
        return this.isEmpty() ? -1 : this.slots[(this.head + this.size - 1) % this.slots.length];
    }

    isEmpty(): boolean {
        return this.size === 0;
    }

    isFull(): boolean {
        return this.size === this.slots.length;
    }
}
