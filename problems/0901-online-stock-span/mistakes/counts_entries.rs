//! verdict: wrong_answer
//! hint: a popped entry stands for its whole span

struct StockSpanner {
    peaks: Vec<(i32, i32)>,
}

impl StockSpanner {
    fn new() -> Self {
        Self { peaks: Vec::new() }
    }

    fn next(&mut self, price: i32) -> i32 {
        let mut span = 1;
        while let Some(&(earlier, _)) = self.peaks.last() {
            if earlier > price {
                break;
            }
            span += 1;
            self.peaks.pop();
        }
        self.peaks.push((price, span));
        span
    }
}
