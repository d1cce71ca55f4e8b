//! Where a ramp could go.

use crate::oracle::geometry::offset;
use rampcheck_core::{Axis, Cell, Ground, Map, Site};

/// Every site of a map that could take a ramp, once it has roads.
pub fn sites(map: &Map) -> Vec<Site> {
    let mut sites = Vec::new();
    for a in map.region().cells() {
        for axis in Axis::ALL {
            let site = Site { a, axis };
            if suits_a_ramp(map, site) {
                sites.push(site);
            }
        }
    }
    sites
}

/// Whether a site's cells are land, one level apart.
pub fn suits_a_ramp(map: &Map, site: Site) -> bool {
    let is_land = |cell| map.grounds().get(cell).is_some_and(Ground::is_land);
    is_land(site.a) && is_land(cell_along(site, 1)) && climb(map, site) == Some(1)
}

/// The levels between a site's cells, if both are on the map.
pub fn climb(map: &Map, site: Site) -> Option<u8> {
    let at_a = map.levels().get(site.a)?;
    let at_b = map.levels().get(cell_along(site, 1))?;
    Some(at_a.0.abs_diff(at_b.0))
}

/// The cell some steps from A toward B.
pub fn cell_along(site: Site, steps: i32) -> Cell {
    offset(site.a, site.axis, steps, 0)
}

/// The site some steps to the positive side.
pub fn beside(site: Site, steps: i32) -> Site {
    let a = offset(site.a, site.axis, 0, steps);
    Site { a, ..site }
}
