//! Time against size, as an SVG.

use super::escape;
use crate::app::overview::Plot;
use crate::report::duration;
use crate::report::plot::Axes;

/// Curves differ by dash as well as by colour, so that no colour needs telling apart.
const DASHES: [&str; 4] = ["none", "7 5", "2 4", "10 4 2 4"];

/// Where the key starts, below the axes, and the height of each of its lines.
const KEY_TOP: usize = 255;
const KEY_LINE: usize = 20;

fn label(x: usize, y: usize, anchor: &str, text: &str) -> String {
    format!(
        r#"<text x="{x}" y="{y}" text-anchor="{anchor}">{}</text>"#,
        escape(text)
    )
}

pub fn plot(Plot { unit, curves }: &Plot) -> String {
    let named = curves.iter().map(|(name, growth)| (name.clone(), growth));
    let axes = Axes::around(&Vec::from_iter(named));
    let mut marks = vec![
        r#"<path class="axis" d="M70 10V210H570"/>"#.to_owned(),
        label(64, 19, "end", &duration(axes.nanos.1)),
        label(64, 204, "end", &duration(axes.nanos.0)),
        label(80, 227, "middle", &axes.sizes.0.to_string()),
        label(320, 227, "middle", &format!("{unit} (log-log)")),
        label(560, 227, "middle", &axes.sizes.1.to_string()),
    ];
    for (position, (name, growth)) in curves.iter().enumerate() {
        let place = |&point| {
            let (x, y) = axes.place(point);
            format!("{:.0},{:.0} ", 80.0 + 480.0 * x, 200.0 - 185.0 * y)
        };
        let style = position % DASHES.len();
        let stroke = format!(
            r#"class="curve c{style}" stroke-dasharray="{}""#,
            DASHES[style]
        );
        let key = KEY_TOP + KEY_LINE * position;
        for points in [
            growth.points.iter().map(place).collect(),
            format!("70,{key} 110,{key}"),
        ] {
            marks.push(format!(r#"<polyline {stroke} points="{points}"/>"#));
        }
        let words = format!("{name}: {unit}^{:.1} on {}", growth.exponent, growth.family);
        marks.push(label(118, key + 4, "start", &words));
    }
    format!(
        "<svg class=\"plot\" viewBox=\"0 0 600 {}\" role=\"img\" aria-label=\"Time against size\">\n\
         {}</svg>\n",
        KEY_TOP + KEY_LINE * curves.len(),
        marks.join("\n")
    )
}
