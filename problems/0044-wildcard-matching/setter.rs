use floodmark::setter::Rng;

/// The pattern is the text with some parts hidden, and perhaps with one letter added.
pub fn shape_hidden_parts(rng: &mut Rng, size: usize) -> (String, String) {
    let s: String = (0..size.min(1999))
        .map(|_| rng.pick(&['a', 'a', 'b']))
        .collect();
    let (mut p, mut at) = (String::new(), 0);
    while at < s.len() && p.len() < 1998 {
        let (symbol, taken) = match rng.below(6) {
            0 => ("*", rng.below(5)),
            1 => ("?", 1),
            _ => (&s[at..=at], 1),
        };
        p += symbol;
        at += taken;
    }
    if rng.chance(50) {
        p.insert(rng.below(p.len() + 1), 'b');
    }
    (s, p)
}

/// Many stars, which can share out the letters in countless ways, none of which ends well.
pub fn shape_hopeless_stars(_rng: &mut Rng, size: usize) -> (String, String) {
    let length = size.clamp(4, 2000);
    ("a".repeat(length), "*a".repeat(length / 4) + "*b*")
}
