//! Where a pixel lies on a ramp, in the coordinates that violations speak of.

use crate::oracle::geometry::{TurnedRamp, WHOLE};
use rampcheck_core::{Layers, Link, View, WorldPixel};

/// A place on the surface of one of the core's ramps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlaceOnRamp {
    /// How far along it, from 0 to 1.
    pub t: f64,
    /// How far across it, from −½ to ½.
    pub s: f64,
}

impl PlaceOnRamp {
    /// Where a pixel lies on one of the core's ramps, if the view shows its slope.
    pub fn at(link: Link, view: &View, pixel: WorldPixel) -> Option<Self> {
        let slope = TurnedRamp::alone(link, view.turn);
        if !slope.faces_viewer() || view.layers != Layers::All {
            return None;
        }
        let place = slope.locate(pixel);
        Some(Self {
            t: f64::from(place.t) / f64::from(WHOLE),
            s: f64::from(place.s) / f64::from(WHOLE),
        })
    }
}
