/// Turns into 1 or -1 each number that would make a product too large.
pub fn repair(mut nums: Vec<i32>) -> Vec<i32> {
    let mut magnitude = 1_i32;
    for number in &mut nums {
        match magnitude.checked_mul(number.abs()) {
            Some(product) => magnitude = product.max(1),
            None => *number = number.signum(),
        }
    }
    nums
}
