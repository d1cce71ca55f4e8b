//! A map of what a lever experiment found.

use super::arm::without;
use super::{Analysis, Arm, Point};
use crate::draw::{LINE_HEIGHT, Pen};
use rampcheck_core::{Frame, Rgb, Size};

/// The longer side of the map, in pixels.
const SIDE: f64 = 1024.0;
const MARGIN: i32 = 12;
const LEGEND_WIDTH: i32 = 330;
const SWITCHED_OFF: [Rgb; 6] = [
    Rgb(0x6a58b0),
    Rgb(0x3c7f9c),
    Rgb(0x8a7a2a),
    Rgb(0x8c5a3c),
    Rgb(0x9c4a80),
    Rgb(0x48608c),
];
const KEPT: Rgb = Rgb(0xb8bcc4);
const EXPLAINED: Rgb = Rgb(0x4cf07a);
const UNEXPLAINED: Rgb = Rgb(0xff4438);

/// The baseline, with what the widest arm brought back, and a legend.
pub fn picture(analysis: &Analysis, baseline: &Arm) -> Frame {
    let arm = analysis.widest_arm().unwrap_or(&analysis.arms[0]);
    let (others, pulled): (Vec<_>, Vec<_>) =
        arm.kinds.iter().partition(|(_, kind)| kind.local.is_some());
    let placed = |name: &String, points: &[Point]| {
        points
            .iter()
            .map(|&at| (&analysis.kinds[name], at))
            .collect::<Vec<_>>()
    };
    let mut layers: Vec<(String, Rgb, Vec<_>)> =
        (pulled.iter().zip(SWITCHED_OFF.into_iter().cycle()))
            .map(|((name, _), colour)| {
                (
                    name.to_string(),
                    colour,
                    placed(name, baseline.points(name)),
                )
            })
            .collect();
    let [mut kept, mut explained, mut unexplained] = [const { Vec::new() }; 3];
    for (name, kind) in &others {
        let odd = kind
            .local
            .as_ref()
            .map_or(&[][..], |local| &local.unexplained);
        kept.extend(placed(name, baseline.points(name)));
        explained.extend(placed(name, &without(&kind.appeared, odd)));
        unexplained.extend(placed(name, odd));
    }
    if let Some((name, _)) = others.first() {
        layers.extend([
            (format!("{}, kept", analysis.kinds[*name].role), KEPT, kept),
            ("suppressed and explained".into(), EXPLAINED, explained),
            (
                "suppressed but unexplained".into(),
                UNEXPLAINED,
                unexplained,
            ),
        ]);
    }

    let [left, top, right, bottom] = baseline.region;
    let scale = SIDE / (right - left).max(bottom - top).max(1.0);
    let (width, height) = (
        ((right - left) * scale) as i32 + 2 * MARGIN,
        ((bottom - top) * scale) as i32 + 2 * MARGIN,
    );
    let legend_height = (layers.len() as i32 + 4) * (LINE_HEIGHT + 4);
    let mut frame = Frame::filled(
        Size::clamped(
            (width + LEGEND_WIDTH) as u32,
            height.max(legend_height) as u32,
        ),
        Rgb(0x1b2230),
    );
    let mut pen = Pen(&mut frame);
    for (_, colour, entities) in &layers {
        for (kind, [x, y]) in entities {
            // Ore is far smaller than its tile, so nothing is drawn less than a unit wide.
            let side = |index: usize| {
                if index < 2 {
                    kind.bounds[index].min(-0.5)
                } else {
                    kind.bounds[index].max(0.5)
                }
            };
            let edges = [
                x + side(0) - left,
                y + side(1) - top,
                x + side(2) - left,
                y + side(3) - top,
            ];
            let [x0, y0, x1, y1] =
                edges.map(|edge| MARGIN + (edge * scale).clamp(-SIDE, 2.0 * SIDE).round() as i32);
            pen.fill((x0, y0), ((x1 - x0).max(1), (y1 - y0).max(1)), *colour);
        }
    }
    pen.fill(
        (width, 0),
        (LEGEND_WIDTH, height.max(legend_height)),
        Rgb(0x10141c),
    );
    pen.text(
        (width + MARGIN, MARGIN),
        &format!("{} against {}", arm.label, baseline.label),
        Rgb(0xffffff),
    );
    for ((name, colour, entities), row) in layers.iter().zip(2..) {
        let y = row * (LINE_HEIGHT + 4);
        pen.fill((width + MARGIN, y), (LINE_HEIGHT, LINE_HEIGHT), *colour);
        pen.text(
            (width + 2 * MARGIN + LINE_HEIGHT, y),
            &format!("{name}: {}", entities.len()),
            KEPT,
        );
    }
    frame
}
