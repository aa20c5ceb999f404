class TimeMap {
    private histories = new Map<string, { time: number; value: string }[]>();

    set(key: string, value: string, timestamp: number): void {
        if (!this.histories.has(key)) this.histories.set(key, []);
        // Times only rise, so appending keeps the history sorted.
        this.histories.get(key)!.push({ time: timestamp, value });
    }

    get(key: string, timestamp: number): string {
        const history = this.histories.get(key) ?? [];
        // Find the first entry that is too late.
        let low = 0;
        let high = history.length;
        while (low < high) {
            const middle = Math.floor((low + high) / 2);
            if (history[middle].time <= timestamp) low = middle + 1;
            else high = middle;
        }
        return low === 0 ? "" : history[low - 1].value;
    }
}
