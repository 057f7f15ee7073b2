//! A bar chart in SVG. Each scene has its own scale, on which the slowest contender fills the width.

use super::number;
use crate::measure::Figures;

/// In pixels.
const WIDTH: usize = 720;
const TOP: usize = 48;
const BAR: usize = 18;
const GROUP: usize = 3 * BAR + 16;
const BARS_FROM: f64 = 180.;
const LONGEST: f64 = 460.;

const CONTENDERS: [(&str, &str); 3] = [("Hitstop", "#d9480f"), ("parry", "#748ca3"), ("Rapier", "#b4c0cc")];

pub(super) fn draw(figures: &[Figures]) -> String {
    let contested = figures.iter().filter(|of| of.parry.or(of.rapier).is_some());
    let contested = contested.map(|of| (of.scene, [Some(of.hitstop), of.parry, of.rapier]));
    let groups: Vec<_> =
        (TOP..).step_by(GROUP).zip(contested).map(|(top, (scene, times))| group(top, scene, times)).collect();
    let (height, groups) = (TOP + groups.len() * GROUP, groups.concat());
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" font-family="sans-serif" font-size="12" fill="#212529">
<rect width="{WIDTH}" height="{height}" fill="#fff"/>
<text x="16" y="28" font-size="15">Microseconds a tick: shorter is faster. Each scene has its own scale.</text>
{groups}</svg>
"##
    )
}

fn group(top: usize, scene: &str, times: [Option<f64>; 3]) -> String {
    let slowest = times.into_iter().flatten().fold(0., f64::max);
    let timed = CONTENDERS.into_iter().zip(times).filter_map(|(contender, time)| Some((contender, time?)));
    let bars = (top..).step_by(BAR).zip(timed).map(|(y, ((name, color), time))| {
        let (length, baseline, height) = (time / slowest * LONGEST, y + 12, BAR - 3);
        let (before, after, time) = (BARS_FROM - 6., BARS_FROM + length + 6., number(time));
        format!(
            r#"<text x="{before}" y="{baseline}" text-anchor="end">{name}</text>
<rect x="{BARS_FROM}" y="{y}" width="{length:.1}" height="{height}" fill="{color}"/>
<text x="{after:.1}" y="{baseline}">{time}</text>
"#
        )
    });
    format!("<text x=\"16\" y=\"{}\" font-weight=\"bold\">{scene}</text>\n", top + 12)
        + &bars.collect::<String>()
}
