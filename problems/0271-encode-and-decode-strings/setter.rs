use floodmark::setter::Rng;

/// Every run of three punctuation marks, in as few strings as will hold them, so that any short
/// separator made of them occurs.
pub fn shape_every_separator(rng: &mut Rng, size: usize) -> Vec<String> {
    let mut marks: Vec<char> = (' '..='~').filter(|c| !c.is_alphanumeric()).collect();
    rng.shuffle(&mut marks);
    let base = size.isqrt().clamp(2, marks.len());
    // Lyndon words whose length divides three, in order, make a de Bruijn sequence.
    let mut text = Vec::new();
    for a in 0..base {
        text.push(marks[a]);
        for b in a..base {
            for c in a + 1..base {
                text.extend([marks[a], marks[b], marks[c]]);
            }
        }
    }
    text.extend([marks[0]; 2]);
    let starts = (0..text.len()).step_by(198);
    starts
        .map(|at| text[at..].iter().take(200).collect())
        .collect()
}

/// Strings that look like the output of an encoder.
pub fn shape_lookalikes(rng: &mut Rng, size: usize) -> Vec<String> {
    let pieces = [
        "0", "1", "2", "12", "#", "/", ":", ",", ";", "|", "\\", "\"", " ", "\n", "\0", "a", "null",
    ];
    let few = [rng.pick(&pieces), rng.pick(&pieces), rng.pick(&pieces)];
    let text = |_| (0..rng.below(6)).map(|_| rng.pick(&few)).collect();
    (0..size.clamp(1, 200)).map(text).collect()
}
