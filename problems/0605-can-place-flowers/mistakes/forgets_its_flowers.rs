//! verdict: wrong_answer
//! hint: a flower that you plant rules out the next plot

impl Solution {
    pub fn can_place_flowers(flowerbed: Vec<i32>, n: i32) -> bool {
        let mut planted = 0;
        for plot in 0..flowerbed.len() {
            let nearby = plot.saturating_sub(1)..flowerbed.len().min(plot + 2);
            if !flowerbed[nearby].contains(&1) {
                planted += 1;
            }
        }
        planted >= n
    }
}
