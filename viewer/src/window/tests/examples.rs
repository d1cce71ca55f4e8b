//! What particular keys and drags do.

use super::{Driver, other_game, scene_for};
use crate::window::Event;
use crate::window::actions::help;
use crate::window::picking::{cell_at, projected_cell};
use minifb::{Key, MouseButton};
use rampcheck_core::{
    Cell, Gesture, Grid, Ground, Level, Map, Region, ScreenPixel, Size, Step, Tool, Turn, World,
};
use rampcheck_proptests::draw::Pen;
use rampcheck_proptests::seam::{Ability, Projection};
use rampcheck_proptests::{Camera, Fault, Scenario, Subject};
use std::fs;

const TOP: Cell = Cell::new(0, 0);
const FOOT: Cell = Cell::new(1, 0);
const ROAD: Step = Step::Road {
    from: TOP,
    to: FOOT,
};
const RAMP: Step = Step::Ramp {
    from: TOP,
    to: FOOT,
};

/// A step down from the first column to the second.
fn step_down(foot_level: i8, steps: &[Step]) -> Scenario {
    let region = Region::new(TOP, 2, 2).unwrap();
    let levels = Grid::from_fn(region, |cell| Level(foot_level + i8::from(cell.x == 0)));
    let world = World::new(Map::new(levels, |_| Ground::Land), 1_000);
    Scenario::new(world).with_steps(steps.to_vec())
}

fn faulty(name: &str) -> Subject {
    Fault::named(name).unwrap().plant(Subject::default())
}

#[test]
fn a_drag_on_the_core_is_recorded_as_gestures() {
    let mut driver = Driver::new(Subject::default(), step_down(0, &[]));
    driver.press(Key::R);
    assert_eq!(driver.steps(), []);
    driver.drag(TOP, FOOT);
    let gestures = [
        Gesture::Select(Tool::Road),
        Gesture::Press(TOP),
        Gesture::Move(FOOT),
        Gesture::LetGo,
    ];
    assert_eq!(driver.steps(), gestures.map(Step::Gesture));
    driver.press(Key::P);
    driver.drag(TOP, FOOT);
    let state = driver.session.timeline.state().unwrap();
    assert_eq!(state.world().ramps().len(), 1);
}

#[test]
fn another_game_is_sent_the_commands_that_it_declares() {
    let preview = Step::Preview {
        from: TOP,
        to: FOOT,
    };
    let cases: [(&[Ability], &[Step]); 3] = [
        (&[], &[]),
        (&[Ability::Ramp], &[RAMP]),
        (
            &[Ability::Preview, Ability::Pick],
            &[preview, Step::Release],
        ),
    ];
    for (abilities, steps) in cases {
        let mut driver = Driver::new(other_game(abilities), step_down(0, &[]));
        driver.drag(TOP, FOOT);
        assert_eq!(driver.steps(), steps);
    }
}

#[test]
fn a_game_is_offered_only_what_it_declares() {
    let subject = other_game(&[Ability::Road]);
    let help = help(&subject).join("\n");
    assert!(help.contains("road tool") && !help.contains("ramp tool") && !help.contains("save"));
    let mut driver = Driver::new(subject, step_down(0, &[]));
    for key in [Key::P, Key::Space, Key::E, Key::F5, Key::F8, Key::O] {
        driver.session.notice = Ok(String::new());
        driver.press(key);
        assert_eq!(
            driver.notice(),
            Err("This game does not offer that.".into())
        );
    }
}

#[test]
fn every_way_to_give_up_a_drag_builds_nothing() {
    let ways = [
        Event::Key(Key::Escape),
        Event::Press(MouseButton::Right),
        Event::FocusLost,
        Event::Resize(Size::clamped(300, 300)),
    ];
    for way in ways {
        let mut driver = Driver::new(Subject::default(), step_down(0, &[ROAD]));
        driver.send(Event::Move(driver.pixel_of(TOP)));
        driver.send(Event::Press(MouseButton::Left));
        driver.send(Event::Move(driver.pixel_of(FOOT)));
        assert!(driver.session.timeline.state().unwrap().preview().is_some());
        driver.send(way);
        driver.send(Event::Release(MouseButton::Left));
        let state = driver.session.timeline.state().unwrap();
        assert!(state.preview().is_none() && state.world().ramps().is_empty());
    }
}

#[test]
fn a_right_drag_pans() {
    let mut driver = Driver::new(Subject::default(), step_down(0, &[]));
    let before = driver.view().corner;
    driver.send(Event::Press(MouseButton::Right));
    driver.send(Event::Move(ScreenPixel { x: 7, y: 9 }));
    driver.send(Event::Release(MouseButton::Right));
    driver.send(Event::Move(ScreenPixel { x: 70, y: 90 }));
    assert_eq!(driver.view().corner, before.offset(-7, -9));
}

#[test]
fn the_projection_finds_the_cells_that_the_core_picks() {
    let scenario = step_down(-3, &[]);
    let mut driver = Driver::new(Subject::default(), scenario.clone());
    for turn in Turn::ALL {
        let camera = Camera {
            turn: Some(turn),
            ..Camera::default()
        };
        let view = camera.view(&scenario.start);
        for cell in scenario.region().cells() {
            let centre = view.centre_of(scenario.start.map(), cell);
            let x = (centre.x - view.corner.x + 3) as u32;
            let y = (centre.y - view.corner.y + 2) as u32;
            let at = ScreenPixel { x, y };
            let projected = projected_cell(&Projection::CORE, scenario.start.map(), &view, at);
            assert!(projected.is_some(), "{cell} in {turn:?}");
            assert_eq!(projected, cell_at(&mut driver.session.timeline, &view, at));
        }
    }
}

#[test]
fn the_map_shows_while_a_check_runs_and_then_its_exhibit() {
    let subject = faulty("separate-banks");
    let mut driver = Driver::new(subject.clone(), scene_for(&subject));
    driver.press(Key::V);
    assert!(driver.session.inspector.is_checking() && !driver.session.shows_exhibit);
    driver.check();
    let violation = &driver.session.inspector.diagnosis().unwrap().violation;
    assert_eq!(violation.invariant, "no-cliff-witness");
    assert_eq!(driver.session.timeline.position(), violation.step);
    assert!(driver.session.shows_exhibit);

    // A click only leaves the exhibit.
    let steps = driver.steps().to_vec();
    driver.send(Event::Move(driver.view().middle()));
    driver.send(Event::Press(MouseButton::Left));
    driver.send(Event::Release(MouseButton::Left));
    assert!(!driver.session.shows_exhibit);
    assert_eq!(driver.steps(), steps);
    driver.send(Event::Resize(Size::clamped(1280, 780)));
    let window = driver.window();
    let is_marked =
        |(at, colour): (ScreenPixel, _)| at.x > 400 && at.y > 100 && colour == Pen::MARK;
    assert!(window.enumerate().any(is_marked));
}

#[test]
fn the_steps_that_a_check_adds_are_listed_if_one_of_them_fails() {
    let steps = [ROAD, RAMP, Step::Remove { at: TOP }];
    let mut driver = Driver::new(faulty("save-drops-broken-ramps"), step_down(0, &steps));
    driver.check();
    assert_eq!(driver.steps()[3..], [Step::Save, Step::Load]);

    let mut driver = Driver::new(Subject::default(), step_down(0, &steps));
    driver.check();
    assert_eq!(driver.steps(), steps);
    assert!(driver.notice().unwrap().contains("invariants held"));
}

#[test]
fn a_play_that_cannot_be_judged_is_no_pass() {
    let courier = Step::Courier {
        from: TOP,
        to: FOOT,
    };
    let mut driver = Driver::new(other_game(&[Ability::Courier]), step_down(0, &[courier]));
    driver.check();
    assert!(driver.notice().unwrap_err().starts_with("Not checked"));
}

#[test]
fn a_game_that_has_crashed_is_started_again_by_a_step_back() {
    let scenario = step_down(i8::MIN, &[ROAD, RAMP]);
    let mut driver = Driver::new(faulty("panics-at-the-bottom"), scenario);
    driver.press(Key::F1);
    assert!(driver.session.timeline.player().is_none());
    driver.drag(TOP, FOOT);
    driver.press(Key::Comma);
    assert!(driver.session.timeline.player().is_some());
    assert_eq!(driver.steps(), [ROAD, RAMP]);
}

#[test]
fn a_missing_or_damaged_save_is_explained_and_changes_nothing() {
    let mut driver = Driver::new(Subject::default(), step_down(0, &[ROAD]));
    driver.press(Key::L);
    assert!(driver.notice().unwrap_err().contains("has not been saved"));
    driver.press(Key::S);
    let mut files = fs::read_dir(driver.folder.path()).unwrap();
    fs::write(files.next().unwrap().unwrap().path(), "notes").unwrap();
    driver.press(Key::L);
    assert!(driver.notice().unwrap_err().contains(".rsav"));
    assert_eq!(driver.steps(), [ROAD, Step::Save]);
}

#[test]
fn an_export_takes_the_first_free_name() {
    let mut driver = Driver::new(Subject::default(), step_down(0, &[ROAD]));
    let taken = driver.folder.path().join("scene-play-1.toml");
    fs::write(&taken, "").unwrap();
    assert_eq!(driver.export().steps, [ROAD]);
    assert!(driver.notice().unwrap().contains("scene-play-2.toml"));
    assert_eq!(fs::read(taken).unwrap(), b"");
}
