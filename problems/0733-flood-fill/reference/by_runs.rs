//! Paints a whole run of a row at once, and then the runs that touch it. O(mn).

fn paint(image: &mut [Vec<i32>], r: usize, c: usize, color: i32) {
    let (row, old) = (&image[r], image[r][c]);
    let is_old = |&&pixel: &&i32| pixel == old;
    let start = c - row[..c].iter().rev().take_while(is_old).count();
    let end = c + row[c..].iter().take_while(is_old).count();
    image[r][start..end].fill(color);
    for next in [r.wrapping_sub(1), r + 1] {
        if next < image.len() {
            for c in start..end {
                if image[next][c] == old {
                    paint(image, next, c, color);
                }
            }
        }
    }
}

impl Solution {
    pub fn flood_fill(mut image: Vec<Vec<i32>>, sr: i32, sc: i32, color: i32) -> Vec<Vec<i32>> {
        if image[sr as usize][sc as usize] != color {
            paint(&mut image, sr as usize, sc as usize, color);
        }
        image
    }
}
