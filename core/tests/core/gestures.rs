//! Presses, drags and releases, and the steps that they come to.

use crate::land;
use rampcheck_core::{Cell, Drag, Gesture, Pointer, Refusal, Sandbox, Step, Tool};

const FROM: Cell = Cell::new(0, 0);
const TO: Cell = Cell::new(1, 0);
const TOOLS: [Tool; 4] = [Tool::Road, Tool::Ramp, Tool::Remove, Tool::Courier];

/// A paved step, with a ramp being dragged across it.
fn dragging() -> Sandbox {
    let mut game = Sandbox::new(land(2, 1, |cell| cell.x));
    game.apply(Step::Road { from: FROM, to: TO }).unwrap();
    game.apply(Step::Save).unwrap();
    play(&mut game, Gesture::Press(FROM));
    play(&mut game, Gesture::Move(TO));
    assert!(game.preview().is_some());
    game
}

fn pressed(tool: Tool) -> Pointer {
    let mut pointer = Pointer::default();
    assert_eq!(pointer.follow(Gesture::Select(tool)), None);
    assert_eq!(pointer.follow(Gesture::Press(FROM)), None);
    pointer
}

fn play(game: &mut Sandbox, gesture: Gesture) {
    game.apply(Step::Gesture(gesture)).unwrap();
}

#[test]
fn without_a_press_there_is_no_step() {
    let mut pointer = Pointer::default();
    assert_eq!(pointer.follow(Gesture::Move(TO)), None);
    assert_eq!(pointer.follow(Gesture::LetGo), None);
    assert_eq!(pointer.follow(Gesture::CancelDrag), None);
}

#[test]
fn only_the_ramp_tool_previews_and_does_so_once_for_each_cell() {
    for tool in TOOLS {
        let if_ramp = |step| (tool == Tool::Ramp).then_some(step);
        let mut pointer = pressed(tool);
        assert_eq!(pointer.follow(Gesture::Move(FROM)), None);
        assert_eq!(
            pointer.follow(Gesture::Move(TO)),
            if_ramp(Step::Preview { from: FROM, to: TO })
        );
        assert_eq!(pointer.follow(Gesture::Move(TO)), None);
        assert_eq!(
            pointer.drag(),
            Some(Drag {
                tool,
                from: FROM,
                to: TO
            })
        );
        assert_eq!(pointer.follow(Gesture::Move(FROM)), if_ramp(Step::Cancel));
        assert_eq!(pointer.follow(Gesture::CancelDrag), if_ramp(Step::Cancel));
        assert_eq!(pointer.drag(), None);
    }
}

#[test]
fn a_release_uses_the_tool_and_ends_the_drag() {
    let endings = [
        Step::Road { from: FROM, to: TO },
        Step::Release,
        Step::Remove { at: TO },
        Step::Courier { from: FROM, to: TO },
    ];
    for (tool, ending) in TOOLS.into_iter().zip(endings) {
        let mut pointer = pressed(tool);
        pointer.follow(Gesture::Move(TO));
        assert_eq!(pointer.follow(Gesture::LetGo), Some(ending));
        assert_eq!(pointer.drag(), None);
    }
}

#[test]
fn a_drag_keeps_the_tool_that_it_began_with() {
    let mut game = dragging();
    play(&mut game, Gesture::Select(Tool::Remove));
    play(&mut game, Gesture::LetGo);
    assert_eq!(game.world().ramps().len(), 1);
    assert!(game.world().has_road(TO));
    assert_eq!(game.tool(), Tool::Remove);
}

#[test]
fn a_cancel_or_a_load_ends_the_drag_and_nothing_is_bought() {
    for ending in [Step::Gesture(Gesture::CancelDrag), Step::Load] {
        let mut game = dragging();
        game.apply(ending).unwrap();
        assert_eq!(game.drag(), None);
        assert_eq!(game.preview(), None);
        play(&mut game, Gesture::LetGo);
        assert_eq!(game.world().ramps(), []);
    }
}

#[test]
fn a_click_does_not_buy_the_preview_of_an_earlier_drag() {
    let mut game = dragging();
    play(&mut game, Gesture::Press(TO));
    let result = game.apply(Step::Gesture(Gesture::LetGo));
    assert_eq!(result, Err(Refusal::NotNeighbours(TO, TO)));
    assert_eq!(game.world().ramps(), []);
}
