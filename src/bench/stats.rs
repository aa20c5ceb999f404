//! Statistics over samples. Nothing here reads a clock.

/// An interval wider than this, as a ratio of its ends, tells too little.
const NOISY: f64 = 1.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub ratio: f64,
    /// 95% confidence.
    pub interval: (f64, f64),
    pub noisy: bool,
}

/// Student's t for 95%, two-sided.
fn t_value(degrees: usize) -> f64 {
    [12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31]
        .get(degrees - 1)
        .copied()
        .unwrap_or(1.96 + 2.7 / degrees as f64)
}

/// The trimmed geometric mean of paired ratios, with Yuen's interval, so that a disturbed pair or two do not move it.
pub fn estimate(ratios: &[f64]) -> Estimate {
    let mut logs: Vec<f64> = ratios.iter().map(|ratio| ratio.ln()).collect();
    logs.sort_by(f64::total_cmp);
    let (count, cut) = (logs.len(), logs.len() / 5);
    let kept = &logs[cut..count - cut];
    let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
    let centre = mean(kept);
    let clamped: Vec<f64> = logs
        .iter()
        .map(|log| log.clamp(kept[0], kept[kept.len() - 1]))
        .collect();
    let spread: f64 = clamped
        .iter()
        .map(|log| (log - mean(&clamped)).powi(2))
        .sum();
    // One pair has no spread to go by, so its interval is a plain factor of two.
    let margin = if count < 2 {
        2f64.ln()
    } else {
        t_value(kept.len() - 1) * (spread / (kept.len() * (kept.len() - 1)) as f64).sqrt()
    };
    Estimate {
        ratio: centre.exp(),
        interval: ((centre - margin).exp(), (centre + margin).exp()),
        noisy: (2.0 * margin).exp() > NOISY,
    }
}

pub fn median(samples: &mut [f64]) -> f64 {
    samples.sort_by(f64::total_cmp);
    (samples[samples.len() / 2] + samples[(samples.len() - 1) / 2]) / 2.0
}

/// The power of size that time follows: the median slope between any two points on log-log axes.
pub fn exponent(points: &[(f64, f64)]) -> Option<f64> {
    let pairs = points
        .iter()
        .enumerate()
        .flat_map(|(at, a)| points[at + 1..].iter().map(move |b| (a, b)));
    let mut slopes: Vec<f64> = pairs
        .filter(|(a, b)| b.0 > 1.5 * a.0)
        .map(|(a, b)| (b.1 / a.1).ln() / (b.0 / a.0).ln())
        .collect();
    (slopes.len() >= 3).then(|| median(&mut slopes))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_disturbed_pair_moves_nothing() {
        let steady = estimate(&[1.98, 2.0, 2.02, 2.0, 9.0, 2.01, 1.99, 2.0, 2.0, 2.0]);
        assert!(
            steady.interval.0 > 1.98 && steady.interval.1 < 2.02 && !steady.noisy,
            "{steady:?}"
        );
    }

    #[test]
    fn scatter_is_called_noise() {
        assert!(estimate(&[0.6, 1.5, 0.9, 1.3, 0.7, 1.1]).noisy && estimate(&[1.0]).noisy);
    }

    #[test]
    fn the_exponent_survives_an_outlier() {
        let mut points: Vec<(f64, f64)> = [100.0, 200.0, 400.0, 800.0, 1600.0, 3200.0]
            .map(|size| (size, 3.0 * size * size))
            .to_vec();
        points[2].1 *= 5.0;
        assert!((exponent(&points).unwrap() - 2.0).abs() < 1e-9);
        assert_eq!(exponent(&points[..2]), None);
    }
}
