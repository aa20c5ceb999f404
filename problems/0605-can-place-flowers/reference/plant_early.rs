//! Plants in every plot that allows it, from the left. O(length).

impl Solution {
    pub fn can_place_flowers(flowerbed: Vec<i32>, n: i32) -> bool {
        let (mut planted, mut plot) = (0, 0);
        while plot < flowerbed.len() && planted < n {
            if flowerbed[plot] == 1 {
                plot += 2;
            } else if flowerbed.get(plot + 1) == Some(&1) {
                plot += 3;
            } else {
                planted += 1;
                plot += 2;
            }
        }
        planted >= n
    }
}
