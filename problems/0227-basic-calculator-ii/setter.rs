use floodmark::setter::Rng;

/// The sums of the positive and of the negative terms that are finished, both without a sign, and the last term.
type State = ([i32; 2], i32);

/// The state after this step, if it is allowed. The terms must fit in whatever order they are added.
fn step((mut sums, term): State, operator: char, number: i32) -> Option<State> {
    let side = |term: i32| usize::from(term < 0);
    let next = match operator {
        '*' => term.checked_mul(number)?,
        '/' => term.checked_div(number)?,
        _ => {
            sums[side(term)] += term.abs();
            if operator == '+' { number } else { -number }
        }
    };
    sums[side(next)].checked_add(next.checked_abs()?)?;
    Some((sums, next))
}

const OPERATORS: [char; 4] = ['+', '-', '*', '/'];

/// Each piece between operators, with the operator before it.
fn pieces(s: &str) -> impl Iterator<Item = (char, &str)> {
    let operators = s.chars().filter(|it| OPERATORS.contains(it));
    ['+'].into_iter().chain(operators).zip(s.split(OPERATORS))
}

pub fn validate(s: String) -> Result<(), String> {
    let mut state = ([0, 0], 0);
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
    let (mut kept, mut state) = (String::new(), ([0, 0], 0));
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
