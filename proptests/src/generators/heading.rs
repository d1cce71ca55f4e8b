//! Which way a step goes along a site.

use crate::oracle::geometry::Ends;
use proptest::prelude::{Strategy, any};
use rampcheck_core::Site;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    /// From A to B.
    Forward,
    /// From B to A.
    Backward,
}

impl Heading {
    pub fn along(self, site: Site) -> Ends {
        match self {
            Self::Forward => Ends::of(site),
            Self::Backward => Ends::of(site).reversed(),
        }
    }
}

pub fn headings() -> impl Strategy<Value = Heading> {
    any::<bool>().prop_map(|is_backward| {
        if is_backward {
            Heading::Backward
        } else {
            Heading::Forward
        }
    })
}
