//! Simpler views and art, and fewer earlier frames.

use super::halving::{toward, without_runs};
use super::{Candidates, Original, Pass, built, region, steps};
use crate::scenario::{Camera, Scenario};
use itertools::iproduct;
use rampcheck_core::{Exits, Profile, Size, Zoom};
use std::iter;

/// The frame of a shrunk case: room for a few cells, and quick to check.
pub const STANDARD_WIDTH: u32 = 192;
pub const STANDARD_HEIGHT: u32 = 144;

/// The passes that can make an earlier frame plainer.
const PASSES_FOR_EARLIER: [Pass; 5] = [
    steps::drop_some,
    plain_view,
    region::crop,
    built::drop_couriers,
    plain_frame,
];

/// Gives the view the standard size, and then takes back each other choice.
pub fn plain_view(Original { scenario, .. }: Original) -> Candidates {
    let own = scenario.camera;
    let size = Some(Size::clamped(STANDARD_WIDTH, STANDARD_HEIGHT));
    let plain = Camera {
        size,
        ..Camera::default()
    };
    let Camera { turn, zoom, .. } = own;
    let centred = Camera {
        corner: None,
        ..own
    };
    let cameras = vec![
        plain,
        Camera { turn, ..plain },
        Camera { zoom, ..plain },
        Camera { size, ..centred },
        Camera { size, ..own },
        centred,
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
    through(scenario, cameras)
}

/// Takes each side of the frame toward the standard, from either end, and the zoom toward 100%.
pub fn plain_frame(Original { scenario, subject }: Original) -> Candidates {
    let own = scenario.camera;
    let view = subject.view_of(scenario);
    let percent = view.zoom.percent();
    let mut cameras = Vec::new();
    for size in plainer_sizes(view.size) {
        let mut camera = own;
        camera.size = Some(size);
        cameras.push(camera);
        // The same size again, with the bottom right held still in place of the top left.
        if let Some(corner) = own.corner {
            let lost = |old: u32, new: u32| (old as i32 - new as i32) * 100 / percent;
            let right = lost(view.size.width(), size.width());
            let down = lost(view.size.height(), size.height());
            camera.corner = Some(corner.offset(right, down));
            cameras.push(camera);
        }
    }

    // What fails far into the world needs as much of it in view at 100%.
    let unzoomed = |side: u32| (side * 100).div_ceil(percent as u32);
    let size = Size::clamped(unzoomed(view.size.width()), unzoomed(view.size.height()));
    cameras.push(Camera {
        size: Some(size),
        zoom: None,
        ..own
    });

    // A round zoom says more than the least one, unless the zoom has a threshold.
    for nearer in toward(100, percent as u64).filter(|nearer| nearer % 10 == 0) {
        let zoom = Some(Zoom::clamped(nearer as i32));
        cameras.push(Camera { zoom, ..own });
    }
    through(scenario, cameras)
}

fn plainer_sizes(size: Size) -> Vec<Size> {
    let mut sizes = Vec::new();
    for width in toward(STANDARD_WIDTH.into(), size.width().into()) {
        sizes.push(Size::clamped(width as u32, size.height()));
    }
    for height in toward(STANDARD_HEIGHT.into(), size.height().into()) {
        sizes.push(Size::clamped(size.width(), height as u32));
    }
    sizes
}

fn through(scenario: &Scenario, cameras: Vec<Camera>) -> Candidates<'_> {
    Box::new(cameras.into_iter().map(|it| scenario.with_camera(it)))
}

/// Drops all road tiles, and then each.
pub fn plain_art(Original { scenario, .. }: Original) -> Candidates {
    let own = &scenario.art;
    let supplied = Exits::all().filter(|&exits| own.tile(exits).is_some());
    let with_one_fewer = supplied.map(|exits| without_tile(own, exits));
    let profiles = iter::once(Profile::default()).chain(with_one_fewer);
    Box::new(profiles.map(|art| Scenario {
        art,
        ..scenario.clone()
    }))
}

fn without_tile(art: &Profile, dropped: Exits) -> Profile {
    Profile::from_fn(|exits| art.tile(exits).filter(|_| exits != dropped).cloned())
}

pub fn drop_earlier(Original { scenario, .. }: Original) -> Candidates {
    Box::new(without_runs(&scenario.earlier).map(|earlier| Scenario {
        earlier,
        ..scenario.clone()
    }))
}

/// An earlier frame is a scenario too, and is made plainer by the same passes.
pub fn plain_earlier(Original { scenario, subject }: Original) -> Candidates {
    let places = iproduct!(0..scenario.earlier.len(), PASSES_FOR_EARLIER);
    Box::new(places.flat_map(move |(index, pass)| {
        let earlier = Original {
            scenario: &scenario.earlier[index],
            subject,
        };
        pass(earlier).map(move |plainer| {
            let mut candidate = scenario.clone();
            candidate.earlier[index] = plainer;
            candidate
        })
    }))
}
