const SIZE = 10_007; // A prime, and more than there can be keys.

class MyHashSet {
    private buckets: number[][] = Array.from({ length: SIZE }, () => []);

    add(key: number): void {
        if (!this.contains(key)) this.buckets[key % SIZE].push(key);
    }

    remove(key: number): void {
        const bucket = this.buckets[key % SIZE];
        const at = bucket.indexOf(key);
        if (at >= 0) bucket.splice(at, 1);
    }

    contains(key: number): boolean {
        return this.buckets[key % SIZE].includes(key);
    }
}
