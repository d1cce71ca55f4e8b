//! Every planted fault is caught by its own invariant, and shrinks to a minimal case that fails again from its file.

use crate::{named, subject};
use itertools::{Itertools, iproduct};
use rampcheck_core::*;
use rampcheck_proptests::files::{Disk, Reader, four_ramps};
use rampcheck_proptests::*;
use std::num::NonZero;

fn find(fault: &Fault, seed: u64) -> Failure {
    let invariants = named(&[fault.invariant]);
    let hunt = Hunt {
        seed,
        cases: 500,
        invariants,
        jobs: NonZero::<usize>::MIN,
        ..Hunt::new(fault.plant(subject()))
    };
    hunt.run(|_| true)
        .failure
        .unwrap_or_else(|| panic!("{} got through with seed {seed}", fault.name))
}

#[test]
fn there_are_thirty_faults_and_one_for_each_invariant() {
    assert!(faults().count() >= 30 && faults().map(|fault| fault.name).all_unique());
    for invariant in INVARIANTS {
        assert!(
            faults().any(|fault| fault.invariant == invariant.name),
            "{}",
            invariant.name
        );
    }
}

#[test]
fn each_fault_is_caught_and_shrunk_to_a_minimal_file() {
    let (sound, folder) = (Rig::new(subject()), tempfile::tempdir().unwrap());
    for (fault, seed) in faults().zip(1..) {
        let (mut failure, rig, own) = (
            find(fault, seed),
            Rig::new(fault.plant(subject())),
            named(&[fault.invariant]),
        );
        failure.write(folder.path(), &[]).unwrap();
        let case = Reader::new(&Disk)
            .scenario(&failure.written.as_ref().unwrap().case)
            .unwrap();
        assert_eq!(failure.violation.invariant, fault.invariant);
        assert!(
            case == failure.scenario && violations(&rig, &case, &own).len() == 1,
            "{} does not fail again",
            fault.name
        );
        assert!(
            violations(&sound, &case, &INVARIANTS).is_empty(),
            "{} fails without the fault",
            fault.name
        );
        for (how, simpler) in simplifications(&case) {
            assert!(
                simpler == case || violations(&rig, &simpler, &own).is_empty(),
                "{} still fails with {how}:\n{failure}",
                fault.name
            );
        }
    }
}

#[test]
fn separate_banks_always_ends_at_four_cells_and_four_steps() {
    for seed in 1..=10 {
        let scenario = find(Fault::named("separate-banks").unwrap(), seed).scenario;
        let ramps = scenario
            .play(&subject(), usize::MAX)
            .0
            .world()
            .ramps()
            .len();
        assert_eq!(
            (scenario.region().area(), scenario.steps.len(), ramps),
            (4, 4, 2),
            "seed {seed}"
        );
    }
}

#[test]
fn a_save_shrinks_to_steps_like_any_other_case() {
    let rig = Rig::new(Fault::named("separate-banks").unwrap().plant(subject()));
    let saved = Scenario::new(four_ramps().play(&subject(), usize::MAX).0.world().clone());
    let violation = violations(&rig, &saved, &named(&["no-cliff-witness"])).remove(0);
    let (shrunk, _) = shrink(&rig, &INVARIANTS, saved, violation);
    assert_eq!(
        (
            shrunk.starts_bare(),
            shrunk.region().area(),
            shrunk.steps.len()
        ),
        (true, 4, 4)
    );
}

#[test]
fn a_panic_in_the_subject_is_a_violation() {
    let sentence = find(Fault::named("panics-at-the-bottom").unwrap(), 1)
        .violation
        .sentence
        .clone();
    assert!(
        sentence.starts_with("The subject panicked at")
            && sentence.ends_with("there is a level below."),
        "{sentence}"
    );
}

/// What "minimal" means, written without the shrinker's help.
fn simplifications(case: &Scenario) -> Vec<(String, Scenario)> {
    let mut simpler = Vec::new();
    let mut edit = |how: String, change: &dyn Fn(&mut Scenario)| {
        let mut scenario = case.clone();
        change(&mut scenario);
        simpler.push((how, scenario));
    };
    for index in 0..case.steps.len() {
        edit(format!("step {index} dropped"), &|it| {
            _ = it.steps.remove(index)
        });
    }
    for [(first, &earlier), (second, &later)] in case.steps.iter().enumerate().array_combinations()
    {
        let merged = match (earlier, later) {
            (Step::Road { from: a, to: b }, Step::Road { from: c, to: d }) => {
                iproduct!([a, b, c, d], [a, b, c, d])
                    .map(|(from, to)| Step::Road { from, to })
                    .collect()
            }
            (Step::Preview { from, to }, Step::Release) => vec![Step::Ramp { from, to }],
            _ => Vec::new(),
        };
        for step in merged {
            edit(format!("steps {first} and {second} as {step:?}"), &|it| {
                it.steps[first] = step;
                it.steps.remove(second);
            });
        }
    }
    edit("built-in art".into(), &|it| it.art = Profile::default());
    let views: [fn(&mut Camera); 6] = [
        |view| view.zoom = None,
        |view| view.turn = None,
        |view| view.layers = None,
        |view| view.style = None,
        |view| view.background = None,
        |view| view.corner = None,
    ];
    views.into_iter().enumerate().for_each(|(index, reset)| {
        edit(format!("view key {index} reset"), &|it| {
            reset(&mut it.camera)
        })
    });

    let (map, region) = (case.start.map(), case.region());
    let remapped = |it: &mut Scenario,
                    region,
                    source: &dyn Fn(Cell) -> Cell,
                    level: &dyn Fn(Cell) -> Level| {
        it.recipe = it.recipe.map(|recipe| terrain::Recipe { region, ..recipe });
        let copied = || {
            Map::new(Grid::from_fn(region, |cell| level(source(cell))), |cell| {
                map.grounds()[source(cell)]
            })
        };
        it.start = World::new(
            it.recipe
                .map_or_else(copied, |recipe| terrain::Terrain::generate(&recipe).map()),
            it.start.funds(),
        );
    };
    let (Cell { x, y }, width, height, as_is) =
        (region.origin(), region.width(), region.height(), |cell| {
            map.levels()[cell]
        });
    for (x, y, width, height) in [
        (x + 1, y, width - 1, height),
        (x, y, width - 1, height),
        (x, y + 1, width, height - 1),
        (x, y, width, height - 1),
    ] {
        if let Ok(region) = Region::new(Cell::new(x, y), width, height) {
            edit(format!("the map cropped to {region:?}"), &|it| {
                remapped(it, region, &|cell| cell, &as_is)
            });
        }
    }
    for cell in region.cells().filter(|_| case.recipe.is_none()) {
        let lowered = |at| Level(as_is(at).0 - if at == cell { as_is(at).0.signum() } else { 0 });
        edit(format!("{cell} nearer level 0"), &|it| {
            remapped(it, region, &|cell| cell, &lowered)
        });
    }
    if case.camera.corner.is_none() {
        let home = |at: Cell| Cell::new(at.x - x, at.y - y);
        edit("the origin at zero".into(), &|it| {
            remapped(
                it,
                Region::new(Cell::default(), width, height).unwrap(),
                &|at| Cell::new(at.x + x, at.y + y),
                &as_is,
            );
            for step in &mut it.steps {
                match step {
                    Step::Road { from, to }
                    | Step::Ramp { from, to }
                    | Step::Preview { from, to }
                    | Step::Courier { from, to } => {
                        (*from, *to) = (home(*from), home(*to));
                    }
                    Step::Remove { at } => *at = home(*at),
                    _ => {}
                }
            }
        });
    }
    simpler
}
