//! Simpler views and art, and fewer earlier frames.

use super::{Candidates, Case, toward, without_runs};
use crate::{Camera, Scenario};
use rampcheck_core::{Exits, Profile, Size, View, Zoom};

/// The frame of a shrunk case: room for a few cells, and quick to check.
pub const FRAME: [u32; 2] = [192, 144];

pub fn plain_view(Case { scenario, .. }: Case) -> Candidates {
    let own = scenario.camera;
    let size = Some(Size::clamped(FRAME[0], FRAME[1]));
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
            size,
            zoom: own.zoom,
            ..Camera::default()
        },
        Camera {
            size,
            corner: None,
            ..own
        },
        Camera { size, ..own },
        Camera {
            corner: None,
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
    ];
    Box::new(
        cameras
            .into_iter()
            .map(|camera| scenario.with_camera(camera)),
    )
}

/// Takes each side of the frame toward the standard, from either end, and the zoom toward 100%.
pub fn plain_frame(Case { scenario, subject }: Case) -> Candidates {
    let camera = scenario.camera;
    let view = subject.view_of(scenario);
    let mut cameras = Vec::new();
    for size in plainer_sizes(view) {
        cameras.push(Camera {
            size: Some(size),
            ..camera
        });
        let to_world = |old: u32, new: u32| (old as i32 - new as i32) * 100 / view.zoom.percent();
        let right = to_world(view.size.width(), size.width());
        let down = to_world(view.size.height(), size.height());
        let corner = camera.corner.map(|corner| corner.offset(right, down));
        cameras.extend(corner.map(|corner| Camera {
            size: Some(size),
            corner: Some(corner),
            ..camera
        }));
    }
    // What fails far into the world needs as much of it in view at 100%.
    let unzoomed = |side: u32| (side * 100).div_ceil(view.zoom.percent() as u32);
    cameras.push(Camera {
        size: Some(Size::clamped(
            unzoomed(view.size.width()),
            unzoomed(view.size.height()),
        )),
        zoom: None,
        ..camera
    });
    // A round zoom says more than the least one, unless the zoom has a threshold.
    for percent in toward(100, view.zoom.percent() as u64).filter(|percent| percent % 10 == 0) {
        cameras.push(Camera {
            zoom: Some(Zoom::clamped(percent as i32)),
            ..camera
        });
    }
    Box::new(
        cameras
            .into_iter()
            .map(|camera| scenario.with_camera(camera)),
    )
}

fn plainer_sizes(view: View) -> impl Iterator<Item = Size> {
    let width = view.size.width();
    let height = view.size.height();
    let widths =
        toward(FRAME[0].into(), width.into()).map(move |width| Size::clamped(width as u32, height));
    let heights = toward(FRAME[1].into(), height.into())
        .map(move |height| Size::clamped(width, height as u32));
    widths.chain(heights)
}

pub fn plain_art(Case { scenario, .. }: Case) -> Candidates {
    let without = |dropped| {
        Profile::from_fn(|exits| {
            scenario
                .art
                .tile(exits)
                .filter(|_| exits != dropped)
                .cloned()
        })
    };
    let supplied = Exits::all().filter(|&exits| scenario.art.tile(exits).is_some());
    let art = [Profile::default()]
        .into_iter()
        .chain(supplied.map(without));
    Box::new(art.map(|art| Scenario {
        art,
        ..scenario.clone()
    }))
}

pub fn drop_earlier(Case { scenario, .. }: Case) -> Candidates {
    Box::new(without_runs(&scenario.earlier).map(|earlier| Scenario {
        earlier,
        ..scenario.clone()
    }))
}

/// An earlier frame is a scenario too, and is made plainer by the same passes.
pub fn plain_earlier(Case { scenario, subject }: Case) -> Candidates {
    let passes = [
        super::steps::drop_some,
        plain_view,
        super::region::crop,
        super::built::drop_couriers,
        plain_frame,
    ];
    let places = itertools::iproduct!(0..scenario.earlier.len(), passes);
    Box::new(places.flat_map(move |(index, pass)| {
        pass(Case {
            scenario: &scenario.earlier[index],
            subject,
        })
        .map(move |plainer| {
            let mut candidate = scenario.clone();
            candidate.earlier[index] = plainer;
            candidate
        })
    }))
}
