use floodmark::setter::Rng;

fn sorted(text: &str) -> Vec<u8> {
    let mut letters = text.as_bytes().to_vec();
    letters.sort_unstable();
    letters
}

pub fn check(s: String, expected: String, actual: String) -> Result<(), String> {
    if expected.is_empty() {
        return Err("no arrangement keeps equal letters apart, so the answer is empty".into());
    }
    if sorted(&actual) != sorted(&s) {
        return Err("it does not have exactly the letters of `s`".into());
    }
    match actual
        .as_bytes()
        .windows(2)
        .position(|pair| pair[0] == pair[1])
    {
        Some(at) => Err(format!("the letter at {at} equals the next one")),
        None => Ok(()),
    }
}

/// One letter takes about half of the places, which is where an arrangement stops being possible.
pub fn shape_half_one_letter(rng: &mut Rng, size: usize) -> String {
    let length = size.clamp(1, 500);
    let copies = length / 2 + rng.below(3);
    let common = rng.pick(&['a', 'm', 'z']);
    let mut letters: Vec<char> = (0..length)
        .map(|at| {
            if at < copies {
                common
            } else {
                rng.pick(&['b', 'c', 'y'])
            }
        })
        .collect();
    rng.shuffle(&mut letters);
    letters.into_iter().collect()
}
