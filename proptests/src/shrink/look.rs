//! Simpler views and art.

use super::Candidates;
use crate::{Camera, Scenario};
use rampcheck_core::*;

/// The frame of a shrunk case: room for a few cells, and quick to check.
pub fn frame() -> Size {
    Size::clamped(192, 144)
}

/// A large frame makes every later attempt slow, so it goes first.
pub fn small_frame(scenario: &Scenario) -> Candidates<'_> {
    let is_large = scenario
        .camera
        .size
        .is_none_or(|size| size.area() > frame().area());
    let camera = Camera {
        size: Some(frame()),
        ..scenario.camera
    };
    Box::new(
        [
            Camera {
                corner: None,
                ..camera
            },
            camera,
        ]
        .into_iter()
        .filter(move |_| is_large)
        .map(|camera| Scenario {
            camera,
            ..scenario.clone()
        }),
    )
}

pub fn plain_view(scenario: &Scenario) -> Candidates<'_> {
    let (own, size) = (scenario.camera, Some(frame()));
    let cameras = [
        Camera {
            size,
            ..Camera::default()
        },
        Camera {
            size,
            turn: own.turn,
            ..Camera::default()
        },
        Camera {
            corner: None,
            ..own
        },
        Camera {
            corner: None,
            size,
            ..own
        },
        Camera { zoom: None, ..own },
        Camera { turn: None, ..own },
        Camera {
            layers: None,
            ..own
        },
        Camera { style: None, ..own },
        Camera {
            background: None,
            ..own
        },
        Camera { size, ..own },
    ];
    Box::new(cameras.into_iter().map(|camera| Scenario {
        camera,
        ..scenario.clone()
    }))
}

pub fn plain_art(scenario: &Scenario) -> Candidates<'_> {
    let without = |dropped| {
        Profile::from_fn(|exits| {
            scenario
                .art
                .tile(exits)
                .filter(|_| exits != dropped)
                .cloned()
        })
    };
    let art = std::iter::once(Profile::default()).chain(Exits::all().map(without));
    Box::new(art.map(|art| Scenario {
        art,
        ..scenario.clone()
    }))
}
