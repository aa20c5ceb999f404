//! Replaces the top two values at each operator. O(n).

impl Solution {
    pub fn eval_rpn(tokens: Vec<String>) -> i32 {
        let mut values: Vec<i32> = Vec::new();
        for token in &tokens {
            if let Ok(number) = token.parse() {
                values.push(number);
                continue;
            }
            // The right operand was pushed last, so it comes off first.
            let right = values.pop().expect("a right operand");
            let left = values.pop().expect("a left operand");
            let result = match token.as_str() {
                "+" => left.checked_add(right),
                "-" => left.checked_sub(right),
                "*" => left.checked_mul(right),
                _ => left.checked_div(right),
            };
            values.push(result.expect("every value is defined and fits"));
        }
        values[0]
    }
}
