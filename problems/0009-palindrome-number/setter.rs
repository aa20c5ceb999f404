use floodmark::setter::Rng;

/// A palindrome, sometimes with one digit changed, a zero added or a minus sign.
pub fn shape_mirrored(rng: &mut Rng, _size: usize) -> i32 {
    let length = 1 + rng.below(10);
    let mut digits = vec![0; length];
    for at in 0..length.div_ceil(2) {
        let any = rng.between(0, 9);
        let digit = rng.pick(&[0, 1, any, any]).max(i32::from(at == 0));
        (digits[at], digits[length - 1 - at]) = (digit, digit);
    }
    if rng.chance(30) {
        digits[rng.below(length)] = rng.between(0, 9);
    }
    let number = digits
        .iter()
        .fold(0, |number, &digit| number * 10 + i64::from(digit));
    (number * rng.pick(&[1, 1, 1, 1, 1, 10, -1]))
        .try_into()
        .unwrap_or(2_147_447_412)
}
