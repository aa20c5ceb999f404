class Entry {
    key: number;
    value: number;
    older: Entry = this;
    newer: Entry = this;

    constructor(key: number, value: number) {
        this.key = key;
        this.value = value;
    }
}

class LRUCache {
    private capacity: number;
    private entries = new Map<number, Entry>();
    // The dummy closes the ring: the oldest entry comes after it, and the newest before it.
    private dummy = new Entry(0, 0);

    constructor(capacity: number) {
        this.capacity = capacity;
    }

    private unlink(entry: Entry): void {
        entry.older.newer = entry.newer;
        entry.newer.older = entry.older;
    }

    private linkAsNewest(entry: Entry): void {
        entry.older = this.dummy.older;
        entry.newer = this.dummy;
        entry.older.newer = entry;
        this.dummy.older = entry;
    }

    get(key: number): number {
        const entry = this.entries.get(key);
        if (!entry) return -1;
        this.unlink(entry);
        this.linkAsNewest(entry);
        return entry.value;
    }

    put(key: number, value: number): void {
        if (this.entries.has(key)) {
            this.unlink(this.entries.get(key)!);
        } else if (this.entries.size === this.capacity) {
            const oldest = this.dummy.newer;
            this.unlink(oldest);
            this.entries.delete(oldest.key);
        }
        const entry = new Entry(key, value);
        this.entries.set(key, entry);
        this.linkAsNewest(entry);
    }
}
