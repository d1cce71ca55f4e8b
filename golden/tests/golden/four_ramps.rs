//! The four-ramp scene in every state, style and layer.

use crate::framed;
use itertools::iproduct;
use rampcheck_core::{Direction, Exits, Layers, Profile, Rgb, Step, Style, Tile};
use rampcheck_golden::{ContactSheet, NamedCase};
use rampcheck_proptests::files::four_ramps;

/// Without its levels the scene is drawn about this many pixels lower.
const FLAT_DROP: i32 = 20;

/// Paving in a colour for each tile, with a light line down each arm, clear of the middle.
fn paving() -> Profile {
    Profile::from_fn(|exits| Some(Tile::from_fn(|x, y| Some(paving_texel(exits, x, y)))))
}

fn paving_texel(exits: Exits, x: i32, y: i32) -> Rgb {
    let is_on_line = |along: i32, across: i32, forward: Direction| {
        let arm = if along < 0 {
            forward.opposite()
        } else {
            forward
        };
        across.abs() < 2 && along.abs() > 14 && exits.has(arm)
    };
    let along_x = 2 * y + x;
    let along_y = 2 * y - x;
    if is_on_line(along_x, along_y, Direction::PosX)
        || is_on_line(along_y, along_x, Direction::PosY)
    {
        return Rgb(0xc8c0a0);
    }
    let stone = (x.div_euclid(3) ^ y.div_euclid(2)).rem_euclid(3) as u32;
    let tint = 0x040100 * u32::from(exits.bits());
    Rgb(0x50586c + tint + 0x060606 * stone)
}

#[test]
fn the_four_ramp_scene_is_unchanged() {
    let mut whole = framed(four_ramps(), 300, 220);
    whole.art = paving();
    let steps = &whole.steps;
    let states = [
        ("no-ramp", steps[..6].to_vec()),
        ("lone", steps[..7].to_vec()),
        ("three", [&steps[..6], &steps[7..11]].concat()),
        ("preview", steps[..10].to_vec()),
        ("cancel", [&steps[..10], &[Step::Cancel]].concat()),
        ("release", steps[..11].to_vec()),
        ("courier", steps[..13].to_vec()),
    ];
    let styles = [Style::BuiltIn, Style::Profile];
    let mut cases = Vec::new();
    for (style, layers, (state, steps)) in iproduct!(styles, Layers::ALL, &states) {
        let mut scenario = whole.with_steps(steps.clone());
        let camera = &mut scenario.camera;
        camera.style = Some(style);
        camera.layers = Some(layers);
        if layers == Layers::Flat {
            camera.corner = camera.corner.map(|corner| corner.offset(0, FLAT_DROP));
        }
        let name = format!("{state}-{style:?}-{layers:?}").to_lowercase();
        cases.push(NamedCase { name, scenario });
    }
    let sheet = ContactSheet {
        name: "four-ramps",
        columns: 7,
        zooms: &[100, 173, 200, 400],
        cases,
    };
    sheet.assert_unchanged();
}
