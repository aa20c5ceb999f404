use floodmark::setter::Rng;

pub fn validate((_, abbr): (String, String)) -> Result<(), String> {
    let mut numbers = abbr.split(char::is_alphabetic).filter(|it| !it.is_empty());
    if numbers.all(|it| it.parse::<i32>().is_ok()) {
        Ok(())
    } else {
        Err("a number does not fit in 32 bits".into())
    }
}

/// A true abbreviation, except that a number may be one off or have a zero before it.
pub fn shape_nearly_right(rng: &mut Rng, size: usize) -> (String, String) {
    let length = size.clamp(1, 20);
    let word: String = (0..length).map(|_| rng.pick(&['a', 'b', 'z'])).collect();
    let (mut abbr, mut at) = (String::new(), 0);
    while at < length {
        let hidden = rng.below(length - at + 1);
        abbr += &match rng.below(12) {
            0 => format!("0{hidden}"),
            1 => (hidden + 1).to_string(),
            _ if hidden == 0 => String::new(),
            _ => hidden.to_string(),
        };
        at += hidden + 1;
        abbr += word.get(at - 1..at).unwrap_or("");
    }
    (word, abbr)
}
