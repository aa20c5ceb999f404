use floodmark::setter::Rng;

/// The finished terms and the last one, or nothing if this step is not allowed.
fn step((total, term): (i32, i32), operator: char, number: i32) -> Option<(i32, i32)> {
    let after = match operator {
        '*' => (total, term.checked_mul(number)?),
        '/' => (total, term.checked_div(number)?),
        '+' => (total + term, number),
        _ => (total + term, -number),
    };
    // A term is also worked out without its sign.
    after
        .1
        .checked_abs()
        .and(after.0.checked_add(after.1))
        .map(|_| after)
}

const OPERATORS: [char; 4] = ['+', '-', '*', '/'];

/// Each piece between operators, with the operator before it.
fn pieces(s: &str) -> impl Iterator<Item = (char, &str)> {
    let operators = s.chars().filter(|it| OPERATORS.contains(it));
    ['+'].into_iter().chain(operators).zip(s.split(OPERATORS))
}

pub fn validate(s: String) -> Result<(), String> {
    let mut state = (0, 0);
    for (operator, piece) in pieces(&s) {
        let number = piece
            .trim()
            .parse()
            .map_err(|_| format!("`{piece}` is not a number of 32 bits"))?;
        state = step(state, operator, number).ok_or("it divides by zero or overflows")?;
    }
    Ok(())
}

/// Leaves out each piece that is not a number, or that cannot be applied.
pub fn repair(s: String) -> String {
    let (mut kept, mut state) = (String::new(), (0, 0));
    for (operator, piece) in pieces(&s) {
        let operator = if kept.is_empty() { '+' } else { operator };
        if let Some(after) = piece
            .trim()
            .parse()
            .ok()
            .and_then(|it| step(state, operator, it))
        {
            state = after;
            kept.push(operator);
            kept += piece;
        }
    }
    kept.get(1..).unwrap_or("0").to_owned()
}

pub fn shape_expression(rng: &mut Rng, size: usize) -> String {
    let (most, length) = (rng.pick(&[9, 30, 1000, i32::MAX]), size.clamp(3, 299_980));
    let mut text = String::new();
    while text.len() < length {
        let (before, after) = (rng.pick(&["", "", " "]), rng.pick(&["", "", "  "]));
        text += &format!(
            "{before}{}{after}{}",
            rng.between(0, most),
            rng.pick(&OPERATORS)
        );
    }
    let text = repair(text);
    let padding = if size >= 200_000 {
        300_000 - text.len()
    } else {
        0
    };
    text + &" ".repeat(padding)
}
