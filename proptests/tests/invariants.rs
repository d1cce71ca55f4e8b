//! One property for each invariant, on the real core. `PROPTEST_CASES` sets how many cases each
//! gets.

use proptest::test_runner::{Config, FileFailurePersistence, TestRunner};
use rampcheck_proptests::{INVARIANTS, Invariant, Subject, cases};
use std::cell::Cell;
use std::path::Path;
use std::sync::LazyLock;

/// Shared, so that the painter's silhouettes and art are measured once.
static CORE: LazyLock<Subject> = LazyLock::new(|| {
    Subject::default().counting_allocations(|work| allocation_counter::measure(work).count_total)
});

/// A run of very few cases may have nothing for an invariant to check. It is then repeated, up to
/// this many cases in all.
const MAX_REPEATED_CASES: u32 = 2_000;

/// Holds the core to the invariant that a test is named after.
fn holds(test: &str) {
    let invariants = Invariant::all_named(&[test.replace('_', "-")]).unwrap();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let config = Config {
        failure_persistence: Some(Box::new(FileFailurePersistence::Direct(
            "proptest-regressions/invariants.txt",
        ))),
        ..Config::default()
    };
    let strategy = cases(&CORE);
    let checked = Cell::new(0);
    for _ in 0..MAX_REPEATED_CASES.div_ceil(config.cases.max(1)) {
        let result = TestRunner::new(config.clone()).run(&strategy, |case| {
            let tally = case.holds(&invariants, root.join("failures"))?;
            checked.set(checked.get() + tally.counts[0].checked);
            Ok(())
        });
        result.unwrap_or_else(|error| panic!("{error}"));
        if checked.get() > 0 {
            return;
        }
    }
    panic!("{} checked nothing", invariants[0].name);
}

macro_rules! properties {
    ($($name:ident),* $(,)?) => {
        pub const NAMES: &[&str] = &[$(stringify!($name)),*];

        $(
            #[test]
            fn $name() {
                crate::holds(stringify!($name));
            }
        )*
    };
}

/// The six that ramps side by side depend on.
mod foremost {
    properties![
        one_owner,
        shared_edge,
        no_cliff_witness,
        strips_differ,
        cancel_restores,
        save_round_trip
    ];
}

mod further {
    properties![
        art_is_distinct,
        bad_saves_refused,
        controls_mean_what_they_say,
        exterior_intact,
        feet_and_picking,
        gestures_are_commands,
        join_rule,
        load_continues,
        native_grain,
        no_crash,
        opaque_tread,
        ore_clears_cliffs,
        preview_is_commit,
        pure_frames,
        reference_picture,
        refusal_is_free,
        rows_equal_whole,
        view_is_pure,
    ];
}

#[test]
fn no_invariant_is_left_out() {
    let names = [foremost::NAMES, further::NAMES].concat();
    for invariant in INVARIANTS {
        let test = invariant.name.replace('-', "_");
        assert!(names.contains(&test.as_str()), "there is no test {test}");
    }
}
