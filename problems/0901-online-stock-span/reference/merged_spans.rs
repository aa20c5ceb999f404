//! Keeps falling prices on a stack, each with its span. O(1) a call, on average.

struct StockSpanner {
    // Each entry is a price and its span. The prices fall from bottom to top.
    peaks: Vec<(i32, i32)>,
}

impl StockSpanner {
    fn new() -> Self {
        Self { peaks: Vec::new() }
    }

    fn next(&mut self, price: i32) -> i32 {
        let mut span = 1;
        while let Some(&(earlier, days)) = self.peaks.last() {
            if earlier > price {
                break;
            }
            span += days;
            self.peaks.pop();
        }
        self.peaks.push((price, span));
        span
    }
}
