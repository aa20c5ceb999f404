//! verdict: wrong_answer
//! hint: at a low speed the total of hours does not fit in 32 bits

impl Solution {
    pub fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        let hours_at =
            |speed: i32| -> i32 { piles.iter().map(|pile| (pile - 1) / speed + 1).sum() };
        let (mut low, mut high) = (1, piles.iter().copied().max().unwrap_or(1));
        while low <= high {
            let speed = low + (high - low) / 2;
            if hours_at(speed) <= h {
                high = speed - 1;
            } else {
                low = speed + 1;
            }
        }
        low
    }
}
