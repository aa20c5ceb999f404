use floodmark::setter::Rng;

fn numeral(number: usize) -> String {
    let digit = |value: usize, [one, five, ten]: [&str; 3]| match value {
        4 => [one, five].concat(),
        9 => [one, ten].concat(),
        _ => five.repeat(value / 5) + &one.repeat(value % 5),
    };
    [
        "M".repeat(number / 1000),
        digit(number / 100 % 10, ["C", "D", "M"]),
        digit(number / 10 % 10, ["X", "L", "C"]),
        digit(number % 10, ["I", "V", "X"]),
    ]
    .concat()
}

pub fn validate(s: String) -> Result<(), String> {
    let mut number = 0;
    for place in [1000, 100, 10, 1] {
        number += place
            * (0..10)
                .rfind(|digit| s.starts_with(&numeral(number + digit * place)))
                .unwrap_or(0);
    }
    if number < 4000 && numeral(number) == s {
        Ok(())
    } else {
        Err("it is not a standard numeral".into())
    }
}

/// Any numeral, and sometimes the longest or one of the shortest.
pub fn shape_numeral(rng: &mut Rng, _size: usize) -> String {
    numeral(if rng.chance(5) {
        rng.pick(&[1, 5, 1000, 3888, 3999])
    } else {
        1 + rng.below(3999)
    })
}
