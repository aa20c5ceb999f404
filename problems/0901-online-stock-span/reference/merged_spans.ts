class StockSpanner {
    // Each entry is a price and its span. The prices fall from bottom to top.
    private peaks: [number, number][] = [];

    next(price: number): number {
        let span = 1;
        while (this.peaks.length > 0 && this.peaks[this.peaks.length - 1][0] <= price) {
            span += this.peaks.pop()![1];
        }
        this.peaks.push([price, span]);
        return span;
    }
}
