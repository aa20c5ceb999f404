//! Times, sizes and ratios, with no more figures than are known.

/// Three figures, and the unit that suits.
pub fn duration(nanos: f64) -> String {
    let (value, unit) = [(1e9, "s"), (1e6, "ms"), (1e3, "µs")]
        .into_iter()
        .find(|(scale, _)| nanos >= *scale)
        .map_or((nanos, "ns"), |(scale, unit)| (nanos / scale, unit));
    format!("{} {unit}", figures(value))
}

pub fn bytes(count: u64) -> String {
    match count {
        0..1024 => format!("{count} B"),
        1024..1_048_576 => format!("{} KB", figures(count as f64 / 1024.0)),
        _ => format!("{} MB", figures(count as f64 / 1_048_576.0)),
    }
}

pub fn figures(value: f64) -> String {
    let decimals = match value {
        ..10.0 => 2,
        ..100.0 => 1,
        _ => 0,
    };
    format!("{value:.decimals$}")
}

pub fn ratio(value: f64) -> String {
    format!("{}×", figures(value))
}

/// `value`, rounded to a step of 1, 2 or 5 times a power of ten that is within `error` of it.
pub fn rough_ratio(value: f64, error: f64) -> String {
    let leeway = value * error;
    let power = leeway.log10().floor();
    let steps = [5.0, 2.0, 1.0].map(|digit| digit * 10f64.powf(power));
    let step = steps
        .into_iter()
        .find(|&step| step <= leeway)
        .unwrap_or(leeway);
    let decimals = (-power).max(0.0) as usize;
    format!("about {:.decimals$}×", (value / step).round() * step)
}

pub fn time_spent(seconds: i64) -> String {
    match (seconds + 30) / 60 {
        0 => format!("{seconds} s"),
        minutes @ ..60 => format!("{minutes} min"),
        minutes => format!("{} h {:02} min", minutes / 60, minutes % 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ratio_has_no_more_figures_than_are_known() {
        for (value, error, shown) in [
            (1.234, 0.15, "about 1.2×"),
            (1.234, 0.5, "about 1.0×"),
            (42.3, 0.15, "about 40×"),
            (957.0, 0.3, "about 1000×"),
            (0.0312, 0.15, "about 0.032×"),
        ] {
            assert_eq!(rough_ratio(value, error), shown);
        }
    }
}
