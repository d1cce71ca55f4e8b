//! The steps of a case so far, and the sites that they have prepared.

use crate::oracle::geometry::Ends;
use crate::scenario::cells_of;
use rampcheck_core::{Cell, Region, Site, Step};

/// How many of the cells that the last steps name are worth looking at.
const LATEST_CELLS: usize = 6;

pub struct Script {
    pub region: Region,
    pub steps: Vec<Step>,
    pub built: Vec<Site>,
    /// Sites with roads but no ramp.
    pub gaps: Vec<Site>,
}

impl Script {
    pub fn new(region: Region) -> Self {
        Self {
            region,
            steps: Vec::new(),
            built: Vec::new(),
            gaps: Vec::new(),
        }
    }

    pub fn has(&self, site: &Site) -> bool {
        self.built.contains(site) || self.gaps.contains(site)
    }

    /// Cells to aim a view at: mostly ramps, but also where the play ends, and the map's corners.
    pub fn landmarks(&self) -> Vec<Cell> {
        let middle = self.built.get(self.built.len() / 2);
        let first = self.built.first();
        let last = self.built.last();
        // The middle ramp counts twice, since it is the likeliest to be joined on both sides.
        let sites = [middle, middle, first, last, self.gaps.last()];
        let mut landmarks = Vec::new();
        for &site in sites.into_iter().flatten() {
            landmarks.extend(Ends::of(site));
        }
        let latest = self.steps.iter().rev().flat_map(|&step| cells_of(step));
        let on_map = latest.filter(|&cell| self.region.contains(cell));
        landmarks.extend(on_map.take(LATEST_CELLS));
        landmarks.extend([self.region.origin(), self.region.last()]);
        landmarks
    }
}
