//! A fixed set of generated cases, so that a mutant's fate doesn't depend on luck.

use crate::{assert_none, subject};
use rampcheck_core::*;
use rampcheck_proptests::generators::{art_pool, draw, scenarios};
use rampcheck_proptests::oracle::geometry;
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

#[test]
fn a_drag_gives_one_step_for_each_cell_and_one_at_its_end() {
    let (from, to) = (Cell::new(0, 0), Cell::new(1, 0));
    let endings = [
        (Tool::Road, Step::Road { from, to }),
        (Tool::Ramp, Step::Release),
        (Tool::Remove, Step::Remove { at: to }),
        (Tool::Courier, Step::Courier { from, to }),
    ];
    for (tool, ending) in endings {
        let (mut pointer, previewing) = (Pointer::default(), |step| {
            (tool == Tool::Ramp).then_some(step)
        });
        assert_eq!(
            (pointer.hover(to), pointer.release(), pointer.cancel()),
            (None, None, None)
        );
        pointer.press(tool, from);
        assert_ne!({ pointer }.release(), Some(Step::Release));
        assert_eq!(
            [to, from].map(|cell| pointer.hover(cell))[1],
            previewing(Step::Cancel)
        );
        assert_eq!(
            [from, to, to].map(|cell| pointer.hover(cell)),
            [None, previewing(Step::Preview { from, to }), None]
        );
        assert_eq!(pointer.drag(), Some(Drag { tool, from, to }));
        assert_eq!({ pointer }.release(), Some(ending));
        assert_eq!(
            (pointer.cancel(), pointer.release()),
            (previewing(Step::Cancel), None)
        );
    }
}

#[test]
fn revisions_move_when_work_is_done_and_only_then() {
    let mut game = Sandbox::new(crate::world((0, 0), (2, 2), |cell| cell.x));
    let (from, to, below) = (Cell::new(0, 0), Cell::new(1, 0), Cell::new(0, 1));
    let script = [
        (Step::Road { from, to }, [true, false, false]),
        (Step::Preview { from, to }, [false, false, true]),
        (Step::Preview { from: to, to: from }, [false, false, false]),
        (Step::Release, [true, false, true]),
        (Step::Ramp { from, to }, [false, false, false]),
        (Step::Courier { from, to }, [true, false, false]),
        (Step::Tick { count: 100 }, [true, true, false]),
        (Step::Tick { count: 100 }, [true, false, false]),
        (Step::Road { from, to: below }, [true, false, false]),
        (Step::Tick { count: 100 }, [true, true, false]),
        (Step::Save, [false, false, false]),
        (Step::Load, [true, false, true]),
    ];
    for (step, expected) in script {
        let before = game.revisions();
        game.apply(step).ok();
        let after = game.revisions();
        assert_eq!(
            [
                after.world > before.world,
                after.routes > before.routes,
                after.topology > before.topology
            ],
            expected,
            "{step:?}"
        );
    }
}

#[test]
fn a_view_is_aimed_by_the_stated_formulas() {
    let cases = scenarios(vec![Profile::default()]);
    for scenario in (0..200).map(|index| draw(&cases, 1, index)) {
        let (view, map) = (
            View {
                layers: Layers::All,
                ..scenario.camera.view(&scenario.start)
            },
            scenario.start.map(),
        );
        let (width, height) = (view.size.width(), view.size.height());
        let (target, middle) = (
            geometry::centre(map, map.region().last(), view.turn),
            ScreenPixel {
                x: width / 2,
                y: height / 2,
            },
        );
        assert_eq!(view.centre_of(map, map.region().last()), target);
        assert_eq!(geometry::shown(&view.centred_on(target), middle), target);
        assert_eq!(
            view.bounds().1,
            geometry::shown(
                &view,
                ScreenPixel {
                    x: width - 1,
                    y: height - 1
                }
            )
        );
        assert_eq!(
            [-1, 1, 4].map(|more| view.turn.plus(more).quarters()),
            [3, 1, 0].map(|more| (view.turn.quarters() + more) % 4)
        );
    }
}

#[test]
fn worlds_differ_if_any_part_does() {
    let (from, to) = (Cell::new(0, 0), Cell::new(1, 0));
    let mut world = crate::world((0, 0), (3, 1), |cell| cell.x);
    world.build_road(from, to).unwrap();
    let edits: [fn(&mut Record); 6] = [
        |record| record.funds += 1,
        |record| record.ticks += 1,
        |record| record.roads[Cell::new(2, 0)] = true,
        |record| record.ramps.push((Cell::new(0, 0), Axis::X)),
        |record| {
            record.couriers.push(Courier {
                at: Cell::new(0, 0),
                hop: None,
                goal: Cell::new(1, 0),
                home: Cell::new(0, 0),
            })
        },
        |record| record.map = crate::world((0, 0), (3, 1), |cell| -cell.x).map().clone(),
    ];
    for (index, edit) in edits.into_iter().enumerate() {
        let mut record = world.record();
        edit(&mut record);
        assert_ne!(World::from_record(record).unwrap(), world, "edit {index}");
    }
}
