//! Puts the sum and the sign aside at each bracket. O(n).

fn add(sum: i32, sign: i32, term: i32) -> i32 {
    term.checked_mul(sign)
        .and_then(|term| sum.checked_add(term))
        .expect("every result fits")
}

impl Solution {
    pub fn calculate(s: String) -> i32 {
        let mut outer = Vec::new();
        let (mut sum, mut sign) = (0, 1);
        for token in s
            .as_bytes()
            .chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit())
        {
            match token[0] {
                b' ' => {}
                b'+' => sign = 1,
                b'-' => sign = -1,
                b'(' => {
                    outer.push((sum, sign));
                    (sum, sign) = (0, 1);
                }
                b')' => {
                    let (before, sign) = outer.pop().unwrap();
                    sum = add(before, sign, sum);
                }
                _ => {
                    let number = String::from_utf8_lossy(token)
                        .parse()
                        .expect("every number fits");
                    sum = add(sum, sign, number);
                }
            }
        }
        sum
    }
}
