//! Plant as early as possible. O(n).

impl Solution {
    pub fn can_place_flowers(mut flowerbed: Vec<i32>, n: i32) -> bool {
        let mut planted = 0;
        for plot in 0..flowerbed.len() {
            let left_empty = plot == 0 || flowerbed[plot - 1] == 0;
            let right_empty = plot == flowerbed.len() - 1 || flowerbed[plot + 1] == 0;
            if flowerbed[plot] == 0 && left_empty && right_empty {
                flowerbed[plot] = 1; // The next plot must see it.
                planted += 1;
            }
        }
        planted >= n
    }
}
