//! Growth curves on logarithmic axes.

use super::duration;
use floodmark_engine::wording::axes::Axes;
use floodmark_judge::bench::growth::Growth;
use floodmark_model::text::one_line;

const COLUMNS: usize = 56;
const ROWS: usize = 14;
const MARKS: [char; 8] = ['●', '○', '▲', '△', '■', '□', '◆', '◇'];

/// Where curves meet, the earlier is shown.
pub fn plot(curves: &[(String, &Growth)], unit: &str) -> String {
    let axes = Axes::around(curves);
    let mut canvas = [[' '; COLUMNS]; ROWS];
    let cell = |part: f64, cells: usize| (part * (cells - 1) as f64).round() as usize;
    for ((_, growth), mark) in curves.iter().zip(MARKS).rev() {
        for (x, y) in growth.points.iter().map(|&point| axes.place(point)) {
            canvas[cell(1.0 - y, ROWS)][cell(x, COLUMNS)] = mark;
        }
    }
    let mut labels = vec![String::new(); ROWS];
    labels[0] = duration(axes.nanos.1);
    labels[ROWS - 1] = duration(axes.nanos.0);
    let mut out = String::new();
    for (label, row) in labels.iter().zip(canvas) {
        out += &format!("{label:>9} │{}\n", String::from_iter(row).trim_end());
    }
    out += &format!("{:9} └{}\n", "", "─".repeat(COLUMNS));
    let ((least, most), title) = (axes.sizes, format!("{unit} (log-log)"));
    out += &format!("{:11}{least:<10}{title:^36}{most:>10}\n", "");
    for ((name, growth), mark) in curves.iter().zip(MARKS) {
        out += &format!("{:11}{mark} {name}, on {}\n", "", one_line(&growth.family));
    }
    out
}
