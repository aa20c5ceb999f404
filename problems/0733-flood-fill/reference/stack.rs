//! Paints each pixel as it goes on to a stack. O(mn).

/// The cells that share a side with `(r, c)`.
fn sides(r: usize, c: usize, rows: usize, columns: usize) -> impl Iterator<Item = (usize, usize)> {
    [
        (r, c + 1),
        (r + 1, c),
        (r, c.wrapping_sub(1)),
        (r.wrapping_sub(1), c),
    ]
    .into_iter()
    .filter(move |&(y, x)| y < rows && x < columns)
}

impl Solution {
    pub fn flood_fill(mut image: Vec<Vec<i32>>, sr: i32, sc: i32, color: i32) -> Vec<Vec<i32>> {
        let (rows, columns) = (image.len(), image[0].len());
        let (sr, sc) = (sr as usize, sc as usize);
        let old = image[sr][sc];
        if old == color {
            return image;
        }
        image[sr][sc] = color;
        let mut waiting = vec![(sr, sc)];
        while let Some((r, c)) = waiting.pop() {
            for (y, x) in sides(r, c, rows, columns) {
                if image[y][x] == old {
                    image[y][x] = color;
                    waiting.push((y, x));
                }
            }
        }
        image
    }
}
