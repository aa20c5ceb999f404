//! Where the points of growth curves lie on a plot.

use floodmark_judge::bench::growth::Growth;

/// Logarithmic axes that span some curves.
pub struct Axes {
    pub sizes: (f64, f64),
    pub nanos: (f64, f64),
}

fn span(values: impl Iterator<Item = f64>) -> (f64, f64) {
    let widen = |(low, high): (f64, f64), value| (low.min(value), high.max(value));
    values.fold((f64::MAX, 0.0), widen)
}

impl Axes {
    pub fn around(curves: &[(String, &Growth)]) -> Self {
        let points = || curves.iter().flat_map(|(_, growth)| &growth.points);
        Self {
            sizes: span(points().map(|(size, _)| *size)),
            nanos: span(points().map(|(_, nanos)| *nanos)),
        }
    }

    /// Where a point lies, from 0 to 1 along each axis.
    pub fn place(&self, (size, nanos): (f64, f64)) -> (f64, f64) {
        let along =
            |value: f64, (low, high): (f64, f64)| (value / low).ln() / (high / low).ln().max(1e-9);
        (along(size, self.sizes), along(nanos, self.nanos))
    }
}
