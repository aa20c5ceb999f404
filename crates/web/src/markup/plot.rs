//! Time against size, as an SVG.

use maud::{Markup, html};

use floodmark_engine::overview::Plot;
use floodmark_engine::wording::amounts::duration;
use floodmark_engine::wording::axes::Axes;
use floodmark_model::text::inert;

/// Curves differ by dash as well as by colour, so that no colour needs telling apart.
const DASHES: [&str; 4] = ["none", "7 5", "2 4", "10 4 2 4"];

/// Where the key starts, below the axes, and the height of each of its lines.
const KEY_TOP: usize = 255;
const KEY_LINE: usize = 20;

fn label(x: usize, y: usize, anchor: &str, text: &str) -> Markup {
    html! { text x=(x) y=(y) text-anchor=(anchor) { (inert(text)) } }
}

/// A line in the style of the curve at `position`.
fn line(position: usize, points: &str) -> Markup {
    let style = position % DASHES.len();
    html! { polyline class={ "curve c" (style) } stroke-dasharray=(DASHES[style]) points=(points) {} }
}

pub fn plot(Plot { unit, curves }: &Plot) -> Markup {
    let named = curves.iter().map(|(name, growth)| (name.clone(), growth));
    let axes = Axes::around(&Vec::from_iter(named));
    let place = |&point| {
        let (x, y) = axes.place(point);
        format!("{:.0},{:.0} ", 80.0 + 480.0 * x, 200.0 - 185.0 * y)
    };
    let height = KEY_TOP + KEY_LINE * curves.len();
    html! {
        svg.plot viewBox={ "0 0 600 " (height) } role="img" aria-label="Time against size" {
            path.axis d="M70 10V210H570" {}
            (label(64, 19, "end", &duration(axes.nanos.1)))
            (label(64, 204, "end", &duration(axes.nanos.0)))
            (label(80, 227, "middle", &axes.sizes.0.to_string()))
            (label(320, 227, "middle", &format!("{unit} (log-log)")))
            (label(560, 227, "middle", &axes.sizes.1.to_string()))
            @for (position, (name, growth)) in curves.iter().enumerate() {
                @let key = KEY_TOP + KEY_LINE * position;
                @let words = format!("{name}: {unit}^{:.1} on {}", growth.exponent, growth.family);
                (line(position, &String::from_iter(growth.points.iter().map(place))))
                (line(position, &format!("70,{key} 110,{key}")))
                (label(118, key + 4, "start", &words))
            }
        }
    }
}
