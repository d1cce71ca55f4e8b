//! The textures that tile the plane: grass, water and walls.

use super::colour::{Hue, brightness, hue};
use crate::oracle::picture::{Sheet, Textures};
use crate::subject::Facts;
use itertools::Itertools;
use rampcheck_core::{Frame, ScreenPixel};

struct Texture<'a> {
    name: &'static str,
    frame: &'a Frame,
    /// The hue that it should have.
    hue: Hue,
}

pub fn check<'a>(facts: &mut Facts, art: &'a Textures) {
    let texture = |name, Sheet(frame): &'a Sheet, hue| Texture { name, frame, hue };
    let textures = [
        texture("open grass", &art.open_grass, Hue::Green),
        texture("grass at a drop", &art.grass_at_drop, Hue::Green),
        texture("shaded grass", &art.shaded_grass, Hue::Green),
        texture("open water", &art.open_water, Hue::Blue),
        texture("a shore", &art.shore, Hue::Blue),
        texture("a wall along x", &art.walls.x, Hue::Grey),
        texture("a wall along y", &art.walls.y, Hue::Grey),
        texture(
            "a wall along x with its lip",
            &art.walls_with_lip.x,
            Hue::Grey,
        ),
        texture(
            "a wall along y with its lip",
            &art.walls_with_lip.y,
            Hue::Grey,
        ),
    ];
    for texture in &textures {
        check_alone(facts, texture);
    }
    for [one, other] in textures.iter().array_combinations() {
        let sentence = format!("The art for {} is that for {}.", one.name, other.name);
        facts.require(one.frame != other.frame, sentence);
    }
    facts.require(
        is_darker(&art.shaded_grass, &art.open_grass),
        "Shaded grass is no darker than open grass.",
    );
    facts.require(
        is_darker(&art.walls.x, &art.walls.y),
        "The wall that faces the sun is not the lighter.",
    );
}

fn check_alone(facts: &mut Facts, texture: &Texture) {
    let Texture {
        name,
        frame,
        hue: expected,
    } = *texture;
    let found = hue(frame.pixels());
    let sentence = format!("The art for {name} is {found:?}, not {expected:?}.");
    facts.require_of(frame, found == expected, sentence);
    let sentence = format!("The art for {name} has a step where it repeats.");
    facts.require_of(frame, repeats_smoothly(frame), sentence);
}

fn is_darker(one: &Sheet, other: &Sheet) -> bool {
    let total = |Sheet(frame): &Sheet| frame.pixels().iter().copied().map(brightness).sum::<u64>();
    total(one) < total(other)
}

/// Whether the last column and row go on into the first as gently as some others go into their
/// next.
fn repeats_smoothly(frame: &Frame) -> bool {
    let width = frame.size().width();
    let height = frame.size().height();
    let at = |x: u32, y: u32| {
        brightness(
            frame[ScreenPixel {
                x: x % width,
                y: y % height,
            }],
        )
    };
    // How much each column, and each row, differs from the next.
    let mut column_steps = vec![0; width as usize];
    let mut row_steps = vec![0; height as usize];
    for y in 0..height {
        for x in 0..width {
            column_steps[x as usize] += at(x, y).abs_diff(at(x + 1, y));
            row_steps[y as usize] += at(x, y).abs_diff(at(x, y + 1));
        }
    }
    !ends_with_steepest(&column_steps) && !ends_with_steepest(&row_steps)
}

fn ends_with_steepest(steps: &[u64]) -> bool {
    let (last, others) = steps.split_last().expect("a frame has a pixel");
    others.iter().all(|other| other < last)
}

#[cfg(test)]
mod tests {
    use super::repeats_smoothly;
    use rampcheck_core::{Frame, Rgb, ScreenPixel, Size};

    fn greys(grey: impl Fn(ScreenPixel) -> u32) -> Frame {
        Frame::from_fn(Size::clamped(8, 8), |at| Rgb::new([grey(at) as u8; 3]))
    }

    #[test]
    fn a_gradient_has_a_step_where_it_repeats_and_a_wave_has_none() {
        assert!(!repeats_smoothly(&greys(|at| 10 * at.x)));
        assert!(!repeats_smoothly(&greys(|at| 10 * at.y)));
        assert!(repeats_smoothly(&greys(
            |at| at.x.abs_diff(4) + at.y.abs_diff(4)
        )));
    }
}
