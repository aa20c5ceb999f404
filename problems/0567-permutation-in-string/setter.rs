use floodmark::setter::Rng;

type Input = (String, String);

/// s1 is a shuffled piece of s2, sometimes with two letters moved so that their sum is kept.
pub fn shape_shuffled_piece(rng: &mut Rng, size: usize) -> Input {
    let last = rng.pick(&[b'd', b'y']);
    let text: Vec<u8> = (0..size.clamp(2, 10_000))
        .map(|_| rng.between(b'b'.into(), last.into()) as u8)
        .collect();
    let length = 2 + rng.below(text.len() - 1);
    let slack = text.len() - length;
    let start = rng.pick(&[0, slack / 2, slack]);
    let mut piece = text[start..start + length].to_vec();
    rng.shuffle(&mut piece);
    if rng.chance(40) {
        piece[0] -= 1;
        piece[1] += 1;
    }
    (
        piece.into_iter().map(char::from).collect(),
        text.into_iter().map(char::from).collect(),
    )
}
