class MinStack {
    // Each entry is a value, and the minimum of that value and all below it.
    private entries: [number, number][] = [];

    push(val: number): void {
        const least = this.entries.length > 0 ? Math.min(val, this.getMin()) : val;
        this.entries.push([val, least]);
    }

    pop(): void {
        this.entries.pop();
    }

    top(): number {
        return this.entries[this.entries.length - 1][0];
    }

    getMin(): number {
        return this.entries[this.entries.length - 1][1];
    }
}
