const SIZE = 10_007; // A prime, and more than there can be keys.

class MyHashMap {
    private buckets: number[][][] = Array.from({ length: SIZE }, () => []);

    put(key: number, value: number): void {
        this.remove(key);
        this.buckets[key % SIZE].push([key, value]);
    }

    get(key: number): number {
        // Other keys may share the bucket.
        return this.buckets[key % SIZE].find(([other]) => other === key)?.[1] ?? -1;
    }

    remove(key: number): void {
        this.buckets[key % SIZE] = this.buckets[key % SIZE].filter(([other]) => other !== key);
    }
}
