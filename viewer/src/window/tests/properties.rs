//! What must hold after any keys and pointer events, on the core and on other games.

use super::{Driver, HEIGHT, WIDTH, other_game, scene_for};
use crate::window::Event;
use crate::window::actions::BINDINGS;
use itertools::Itertools;
use minifb::{Key, MouseButton};
use proptest::collection::vec;
use proptest::prelude::{Just, ProptestConfig, Strategy, prop_oneof, proptest};
use proptest::sample::{select, subsequence};
use rampcheck_core::{Layers, ScreenPixel, Size};
use rampcheck_proptests::seam::Ability;
use rampcheck_proptests::{Rig, Subject};

/// A key of each action, and one that does nothing. V is left out, as its check ends at any time.
fn keys() -> impl Strategy<Value = Key> {
    let bindings = BINDINGS.iter().dedup_by(|one, other| one.1 == other.1);
    let mut keys: Vec<_> = bindings.map(|&(key, _)| key).collect();
    keys.retain(|&key| key != Key::V);
    keys.push(Key::Tab);
    select(keys)
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum UserInput {
    Event(Event),
    Drag { from: ScreenPixel, to: ScreenPixel },
    PassTime,
}

/// The abilities of another game, or none for the core itself.
type Abilities = Option<Vec<Ability>>;

fn games() -> impl Strategy<Value = Abilities> {
    let abilities = subsequence(Ability::ALL.to_vec(), 0..=Ability::ALL.len());
    prop_oneof![Just(None), abilities.prop_map(Some)]
}

fn pixels() -> impl Strategy<Value = ScreenPixel> {
    (0..WIDTH, 0..HEIGHT).prop_map(|(x, y)| ScreenPixel { x, y })
}

fn inputs() -> impl Strategy<Value = Vec<UserInput>> {
    let buttons = || select(&[MouseButton::Left, MouseButton::Middle, MouseButton::Right][..]);
    let sizes = (1..2 * WIDTH, 1..2 * HEIGHT).prop_map(|(x, y)| Size::clamped(x, y));
    let event = prop_oneof![
        12 => keys().prop_map(Event::Key),
        4 => pixels().prop_map(Event::Move),
        3 => buttons().prop_map(Event::Press),
        2 => buttons().prop_map(Event::Release),
        1 => (-3..=3).prop_map(Event::Wheel),
        1 => prop_oneof![sizes.prop_map(Event::Resize), Just(Event::FocusLost)],
    ];
    let input = prop_oneof![
        8 => event.prop_map(UserInput::Event),
        2 => (pixels(), pixels()).prop_map(|(from, to)| UserInput::Drag { from, to }),
        1 => Just(UserInput::PassTime),
    ];
    vec(input, 0..40)
}

fn after(game: &Abilities, inputs: &[UserInput]) -> Driver {
    let subject = game.as_deref().map_or_else(Subject::default, other_game);
    let mut driver = Driver::new(subject.clone(), scene_for(&subject));
    play(&mut driver, inputs);
    driver
}

fn play(driver: &mut Driver, inputs: &[UserInput]) {
    for &input in inputs {
        match input {
            UserInput::Event(event) => driver.send(event),
            UserInput::Drag { from, to } => driver.drag_pixels(from, to),
            UserInput::PassTime => {
                driver.session.pass_time();
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn a_full_cycle_restores_the_view(game in games(), inputs in inputs()) {
        let mut driver = after(&game, &inputs);
        let before = driver.view();
        let zooms = if game.is_some() { 3 } else { 10 };
        let cycles = [
            vec![Key::F8; Layers::ALL.len()],
            vec![Key::F6; 2],
            vec![Key::E; 4],
            vec![Key::Q; 4],
            vec![Key::Z; zooms],
            vec![Key::E, Key::F8, Key::Q, Key::F8, Key::F8, Key::F8, Key::F8],
            vec![Key::Left, Key::Up, Key::Right, Key::Down],
        ];
        for cycle in cycles {
            for &key in &cycle {
                driver.press(key);
            }
            assert_eq!(driver.view(), before, "after {cycle:?}");
        }
    }

    #[test]
    fn the_wheel_zooms_about_the_pointer(inputs in inputs(), at in pixels(), notches in -9..9) {
        let mut driver = after(&None, &inputs);
        driver.send(Event::Move(at));
        let before = driver.view().world_pixel(at);
        driver.send(Event::Wheel(notches));
        assert_eq!(driver.view().world_pixel(at), before);
    }

    #[test]
    fn a_load_restores_the_pixels_of_the_save(
        mut game in games(),
        before in inputs(),
        mut between in inputs(),
    ) {
        between.retain(|&input| input != UserInput::Event(Event::Key(Key::S)));
        if let Some(abilities) = &mut game {
            abilities.push(Ability::Save);
            // Its save is a step, which a walk back would take back.
            between.retain(|&input| input != UserInput::Event(Event::Key(Key::Comma)));
        }
        let mut driver = after(&game, &before);
        // No save holds a preview, and the help and a drag may have to be closed before it.
        for _ in 0..3 {
            driver.press(Key::Escape);
        }
        driver.press(Key::F5);
        let view = driver.view();
        let saved = driver.frame(&view);
        play(&mut driver, &between);
        driver.press(Key::F9);
        assert!(driver.frame(&view) == saved, "{:?}", driver.notice());
    }

    #[test]
    fn walking_there_and_back_changes_nothing(
        game in games(),
        inputs in inputs(),
        distance in 1..20_usize,
    ) {
        let mut driver = after(&game, &inputs);
        let view = driver.view();
        let frame = driver.frame(&view);
        let steps = driver.steps().to_vec();
        let position = driver.session.timeline.position();
        for key in [Key::Comma, Key::Period] {
            for _ in 0..distance.min(position) {
                driver.press(key);
            }
        }
        assert_eq!(driver.session.timeline.position(), position);
        assert_eq!(driver.steps(), steps);
        assert_eq!(driver.view(), view);
        assert!(driver.frame(&view) == frame);
    }

    #[test]
    fn an_export_replays_to_the_same_frame(game in games(), inputs in inputs()) {
        let mut driver = after(&game, &inputs);
        let exported = driver.export();
        let rig = Rig::new(driver.session.timeline.subject().clone());
        // So the window sent the game nothing that it had not declared.
        rig.subject().can_show(&exported).unwrap();
        let mut player = rig.player(&exported).unwrap();
        for &step in &exported.steps {
            player.play(step).unwrap().ok();
        }
        let replayed = player.frame(&rig.subject().view_of(&exported)).unwrap();
        assert!(replayed == driver.frame(&driver.view()));
    }
}
