class FreqStack {
    private counts = new Map<number, number>();
    private levels: number[][] = []; // Level k holds each value's copy number k + 1.

    push(val: number): void {
        const level = this.counts.get(val) ?? 0;
        if (level === this.levels.length) this.levels.push([]);
        this.levels[level].push(val);
        this.counts.set(val, level + 1);
    }

    pop(): number {
        const last = this.levels.at(-1)!;
        const val = last.pop()!;
        this.counts.set(val, this.levels.length - 1);
        if (last.length === 0) this.levels.pop();
        return val;
    }
}
