//! A fixed set of generated cases, so that a mutant's fate doesn't depend on luck.

use crate::{assert_none, subject};
use rampcheck_proptests::generators::{art_pool, draw, scenarios};
use rampcheck_proptests::{INVARIANTS, Rig, Tally, Trial};

#[test]
fn a_thousand_cases_hold() {
    let (rig, cases) = (Rig::new(subject()), scenarios(art_pool(0)));
    let mut tally = Tally::new(&INVARIANTS);
    for case in (0..1_000).map(|index| draw(&cases, 0, index)) {
        assert_none(&case, tally.check(&Trial::new(&rig, &case)));
    }
    assert!(
        tally.counts.iter().all(|count| count.checked > 0),
        "{tally:?}"
    );
}
