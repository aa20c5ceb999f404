class LFUCache {
    private capacity: number;
    private values = new Map<number, number>();
    private counts = new Map<number, number>();
    // The keys that have each count. A Set keeps its order, so the least recently used is first.
    private groups = new Map<number, Set<number>>();
    private lowest = 0;

    constructor(capacity: number) {
        this.capacity = capacity;
    }

    get(key: number): number {
        if (!this.values.has(key)) return -1;
        const count = this.leave(key);
        if (count === this.lowest && !this.groups.has(count)) this.lowest++;
        this.join(key, count + 1);
        return this.values.get(key)!;
    }

    put(key: number, value: number): void {
        if (this.get(key) < 0) {
            if (this.values.size === this.capacity) {
                const [victim] = this.groups.get(this.lowest)!;
                this.leave(victim);
                this.values.delete(victim);
            }
            this.join(key, 1);
            this.lowest = 1;
        }
        this.values.set(key, value);
    }

    private leave(key: number): number {
        const count = this.counts.get(key)!;
        const group = this.groups.get(count)!;
        this.counts.delete(key);
        group.delete(key);
        if (group.size === 0) this.groups.delete(count);
        return count;
    }

    private join(key: number, count: number): void {
        this.counts.set(key, count);
        if (!this.groups.has(count)) this.groups.set(count, new Set());
        this.groups.get(count)!.add(key);
    }
}
