//! A cost in big-O notation, and the power of the input's size that it comes to.

use std::fmt;
use std::str::FromStr;

/// No real complexity is this long, and each bracket in one costs a recursion.
const MAX_CHARS: usize = 80;

#[derive(Clone, Debug, PartialEq)]
pub struct Complexity {
    text: String,
    /// Its power where each variable may be as large as the input. It is infinite for `O(2^n)`.
    power: f64,
    /// The power of the input's size, where `m` and `n` are the sides of a square grid.
    power_on_a_grid: f64,
}

impl Complexity {
    /// The most that the cost may grow, as a power of the input's size. A logarithm counts as 0.
    pub fn power(&self, is_on_a_grid: bool) -> f64 {
        if is_on_a_grid {
            self.power_on_a_grid
        } else {
            self.power
        }
    }
}

impl fmt::Display for Complexity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// Works out the power of what is left of an expression.
struct Reader<'t> {
    rest: &'t str,
    /// The power that `m` and `n` each have.
    side: f64,
}

impl Reader<'_> {
    fn takes(&mut self, start: &str) -> bool {
        let after = self.rest.trim_start().strip_prefix(start);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    fn take_while(&mut self, belongs: fn(char) -> bool) -> &str {
        let rest = self.rest.trim_start();
        let taken;
        (taken, self.rest) = rest.split_at(rest.find(|c| !belongs(c)).unwrap_or(rest.len()));
        taken
    }

    fn sum(&mut self) -> Option<f64> {
        let mut power = self.product()?;
        while self.takes("+") {
            power = power.max(self.product()?);
        }
        Some(power)
    }

    fn product(&mut self) -> Option<f64> {
        let mut power = self.raised()?;
        while !self.rest.trim_start().starts_with(['+', ',', ')']) {
            // A divisor may be as small as 1, so it takes nothing off.
            if self.takes("/") {
                self.raised()?;
                continue;
            }
            let _ = self.takes("·") || self.takes("*") || self.takes("×");
            power += self.raised()?;
        }
        Some(power)
    }

    /// The exponent after a factor, if one follows. One that is not a number is infinite.
    fn exponent(&mut self) -> Option<f64> {
        if self.takes("^") {
            let number = self.take_while(|c| c.is_ascii_digit() || c == '.').parse();
            return number.ok().or_else(|| self.factor().map(|_| f64::INFINITY));
        }
        let marks = [
            ("²", 2.0),
            ("³", 3.0),
            ("ⁿ", f64::INFINITY),
            ("!", f64::INFINITY),
        ];
        let found = marks.into_iter().find(|(mark, _)| self.takes(mark));
        Some(found.map_or(1.0, |(_, exponent)| exponent))
    }

    fn raised(&mut self) -> Option<f64> {
        let (base, exponent) = (self.factor()?, self.exponent()?);
        Some(if exponent.is_finite() {
            base * exponent
        } else {
            exponent
        })
    }

    /// The arguments of `min` or `max`, joined by `choose`.
    fn extreme(&mut self, choose: fn(f64, f64) -> f64) -> Option<f64> {
        let mut power = self.sum()?;
        while self.takes(",") {
            power = choose(power, self.sum()?);
        }
        self.takes(")").then_some(power)
    }

    fn factor(&mut self) -> Option<f64> {
        if self.takes("(") || self.takes("max(") {
            return self.extreme(f64::max);
        }
        if self.takes("min(") {
            return self.extreme(f64::min);
        }
        if self.takes("log") {
            return self.exponent().and_then(|_| self.factor()).map(|_| 0.0);
        }
        if self.takes("√") || self.takes("sqrt") {
            return Some(self.factor()? / 2.0);
        }
        if !self.take_while(|c| c.is_ascii_digit()).is_empty() {
            return Some(0.0);
        }
        // In `nlogn`, the variable ends where the logarithm starts.
        if self.rest.get(1..4) == Some("log") {
            let is_side = self.rest.starts_with(['m', 'n']);
            self.rest = &self.rest[1..];
            return Some(if is_side { self.side } else { 1.0 });
        }
        let side = self.side;
        match self.take_while(|c| c.is_ascii_alphanumeric() || c == '.' || c == '_') {
            "" => None,
            "m" | "n" => Some(side),
            "mn" | "nm" => Some(2.0 * side),
            // Two letters together, as in `nk`, are a product.
            pair if pair.len() == 2 && pair.bytes().all(|it| it.is_ascii_alphabetic()) => Some(2.0),
            _ => Some(1.0),
        }
    }
}

impl FromStr for Complexity {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let power = |side| {
            let rest = text.strip_prefix(['O', 'o'])?;
            let mut reader = Reader { rest, side };
            let is_readable = rest.starts_with('(') && text.chars().count() <= MAX_CHARS;
            let power = is_readable.then(|| reader.factor())??;
            reader.rest.is_empty().then_some(power)
        };
        let powers = power(1.0).zip(power(0.5));
        let (power, power_on_a_grid) =
            powers.ok_or("this is not a complexity that floodmark reads")?;
        Ok(Self {
            text: text.to_owned(),
            power,
            power_on_a_grid,
        })
    }
}

#[cfg(test)]
#[test]
fn a_complexity_comes_to_a_power_of_the_size() {
    const EXPONENTIAL: f64 = f64::INFINITY;
    for (text, power, on_a_grid) in [
        ("O(1)", 0.0, 0.0),
        ("O(log² n)", 0.0, 0.0),
        ("O(log(m + n))", 0.0, 0.0),
        ("O(nlogn)", 1.0, 0.5),
        ("O(m·n log(m·n))", 2.0, 1.0),
        ("O(m + n)", 1.0, 0.5),
        ("O(V + E log V)", 1.0, 1.0),
        ("O(n * amount)", 2.0, 1.5),
        ("O(n^2 + min(m, n)³)", 3.0, 1.5),
        ("O(√n)", 0.5, 0.25),
        ("O(n·2^n)", EXPONENTIAL, EXPONENTIAL),
        ("O(n!)", EXPONENTIAL, EXPONENTIAL),
    ] {
        let read: Complexity = text.parse().unwrap();
        assert_eq!(
            (read.power(false), read.power(true)),
            (power, on_a_grid),
            "{text}"
        );
    }
    for text in ["n", "O(n", "O()", "O(n) or so", "O(é)", "O(n +)"] {
        assert!(text.parse::<Complexity>().is_err(), "{text}");
    }
}
