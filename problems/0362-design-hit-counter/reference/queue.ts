class HitCounter {
    private hits = new Queue<number>();

    hit(timestamp: number): void {
        this.hits.enqueue(timestamp);
    }

    getHits(timestamp: number): number {
        // The oldest expire first.
        while (!this.hits.isEmpty() && this.hits.front()! <= timestamp - 300) this.hits.dequeue();
        return this.hits.size();
    }
}
