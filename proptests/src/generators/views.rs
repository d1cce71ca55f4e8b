//! Small views, aimed at the ramps.

use crate::Camera;
use proptest::prelude::*;
use proptest::sample::select;
use rampcheck_core::*;

/// A view that has not been aimed yet. Its corner holds how far off the target it looks.
#[derive(Clone, Copy, Debug)]
pub struct Gaze(View);

pub fn gazes() -> impl Strategy<Value = Gaze> {
    let zoom = prop_oneof![4 => Just(100), 2 => 25..100, 2 => 101..250, 1 => 25..=800, 1 => select(&[25, 50, 200, 400, 800][..])];
    let layers = prop_oneof![3 => Just(Layers::All), 1 => select(&Layers::ALL[..])];
    let style = prop_oneof![5 => Just(Style::Profile), 1 => Just(Style::BuiltIn)];
    let size = prop_oneof![12 => (64..128u32, 48..96u32), 1 => (1..48u32, 1..48u32)];
    (
        size,
        (-40..40, -40..40),
        zoom,
        select(&Turn::ALL[..]),
        layers,
        style,
        0..1u32 << 24,
    )
        .prop_map(
            |((width, height), (x, y), zoom, turn, layers, style, background)| {
                let (size, zoom, background) = (
                    Size::clamped(width, height),
                    Zoom::clamped(zoom),
                    Rgb(background),
                );
                Gaze(View {
                    size,
                    corner: WorldPixel { x, y },
                    zoom,
                    turn,
                    layers,
                    style,
                    background,
                })
            },
        )
}

impl Gaze {
    pub fn camera(self, map: &Map, target: Cell) -> Camera {
        let Self(view) = self;
        view.centred_on(
            view.centre_of(map, target)
                .offset(view.corner.x, view.corner.y),
        )
        .into()
    }
}
