use floodmark::setter::Rng;

/// Every customer but perhaps the last can be given change, with few fives to spare.
pub fn shape_just_enough(rng: &mut Rng, size: usize) -> Vec<i32> {
    let (mut bills, mut fives, mut tens) = (Vec::new(), 0, 0);
    while bills.len() + 1 < size.clamp(2, 100_000) {
        let bill = rng.pick(&[5, 10, 20]);
        let after = match bill {
            5 => (fives + 1, tens),
            10 => (fives - 1, tens + 1),
            _ if tens > 0 => (fives - 1, tens - 1),
            _ => (fives - 3, tens),
        };
        if after.0 >= 0 {
            (fives, tens) = after;
            bills.push(bill);
        }
    }
    bills.push(rng.pick(&[10, 20]));
    bills
}
