//! Notes the columns to clear in the first row, which is cleared last. O(m · n) time, O(1) space.

impl Solution {
    pub fn set_zeroes(matrix: &mut Vec<Vec<i32>>) {
        let (first, rest) = matrix.split_first_mut().expect("there is a row");
        let clear_first = first.contains(&0);
        for row in rest.iter() {
            for (note, &value) in first.iter_mut().zip(row) {
                if value == 0 {
                    *note = 0;
                }
            }
        }
        for row in rest {
            let clear_row = row.contains(&0);
            for (value, &note) in row.iter_mut().zip(first.iter()) {
                if clear_row || note == 0 {
                    *value = 0;
                }
            }
        }
        if clear_first {
            first.fill(0);
        }
    }
}
