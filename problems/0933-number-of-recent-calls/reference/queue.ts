class RecentCounter {
    private recent: number[] = [];
    // The queue starts at this index, because shift() may move every element.
    private front = 0;

    ping(t: number): number {
        this.recent.push(t);
        while (this.recent[this.front] < t - 3000) this.front++;
        return this.recent.length - this.front;
    }
}
