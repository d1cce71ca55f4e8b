use super::{Illustration, scene, terrain};
use crate::draw::Pen;
use crate::faults::Fault;
use crate::files;
use crate::hunt::{Failure, Hunt};
use crate::oracle::terrain::LabelledRecipe;
use crate::report::Exhibit;
use crate::scenario::Scenario;
use crate::seam::{Declaration, Game, GameError, Projection};
use crate::subject::{Rig, Subject};
use crate::trial::{Stage, Violation};
use rampcheck_core::{Frame, Map, Rgb, ScreenPixel, Size, Step, View};
use std::sync::Arc;

fn failure(fault: &str) -> Failure {
    let subject = Fault::named(fault).unwrap().plant(Subject::default());
    let hunt = Hunt {
        seed: 7,
        ..Hunt::new(subject)
    };
    hunt.run(|_| true).failure.unwrap()
}

fn illustrate(failure: &Failure) -> Illustration {
    let rig = Rig::new(failure.subject.clone());
    scene::illustrate(&rig, &failure.scenario, &failure.violation)
}

fn captions(illustration: &Illustration) -> Vec<&str> {
    illustration.rows[0].iter().map(|it| &*it.caption).collect()
}

#[test]
fn a_lost_ramp_is_shown_beside_the_one_that_was_saved() {
    let failure = failure("save-drops-broken-ramps");
    assert!(failure.scenario.steps.ends_with(&[Step::Save, Step::Load]));
    let illustration = illustrate(&failure);
    assert_eq!(illustration.notes, ["ramps: expected 1; actual 0"]);
    let [expected, actual, difference] = &illustration.rows[0][..] else {
        panic!("the panels are {:?}", captions(&illustration));
    };
    assert!(expected.frame != actual.frame);
    // Seen edge-on, the ramp would be a sliver.
    let pixels = difference.frame.pixels();
    let marked = pixels.iter().filter(|&&colour| colour == Pen::MARK).count();
    assert!(marked > pixels.len() / 30, "{marked} pixels are marked");
}

#[test]
fn a_difference_with_no_pixels_has_its_field_named() {
    let illustration = illustrate(&failure("refusal-charges"));
    assert!(illustration.notes[0].starts_with("funds: expected"));
    assert_eq!(illustration.notes[1], "Every pixel below is as expected.");
}

#[test]
fn a_shift_of_one_pixel_is_put_into_words() {
    let illustration = illustrate(&failure("strips-start-even"));
    assert_eq!(illustration.notes, ["What differs has moved 1 pixel down."]);
}

#[test]
fn a_fault_that_leaves_the_colours_right_is_shown_by_owners() {
    for (fault, what) in [
        ("pick-ignores-height", "picks"),
        ("inner-front-strip", "claims"),
    ] {
        let illustration = illustrate(&failure(fault));
        assert!(captions(&illustration)[1].starts_with(&format!("actual {what}")));
    }
}

#[test]
fn a_terrain_failure_shows_both_arms() {
    let failure = failure("ore-in-cell");
    let illustration = terrain::illustrate(&failure.subject, &failure.violation);
    assert_eq!(failure.violation.recipes.len(), 2);
    for LabelledRecipe { label, .. } in &failure.violation.recipes {
        assert!(captions(&illustration).contains(&&*format!("actual: {label}")));
    }
    let [.., first, second] = &illustration.rows[0][..] else {
        panic!("there are too few panels");
    };
    assert!(first.frame != second.frame);
}

#[test]
fn a_frame_of_any_shape_has_its_offending_pixel_in_the_picture() {
    let rig = Rig::new(Subject::default());
    for (width, height) in [(1, 1), (8_192, 1), (1, 8_192), (385, 289), (383, 2_000)] {
        let view = View::new(Size::clamped(width, height));
        let expected = Frame::filled(view.size, Rgb(0));
        let mut actual = expected.clone();
        let last = ScreenPixel {
            x: width - 1,
            y: height - 1,
        };
        actual[last] = Rgb(0xffffff);
        let violation = Violation::new(0, "Wrong.")
            .marking(view, &actual, [last])
            .comparing("", &expected, &actual);
        let illustration = scene::illustrate(&rig, &files::four_ramps(), &violation);
        let closest = illustration.rows.last().unwrap();
        assert!(
            closest[2].frame.pixels().contains(&Pen::MARK),
            "{width}×{height}"
        );
    }
}

/// A game that paints one colour, or else panics.
struct Blank(Option<Rgb>);

impl Game for Blank {
    fn start(&mut self, _: &Arc<Map>) -> Result<(), GameError> {
        Ok(())
    }

    fn frame(&mut self, view: &View) -> Result<Frame, GameError> {
        Ok(Frame::filled(view.size, self.0.expect("it has a colour")))
    }
}

fn blank(colour: Option<Rgb>) -> Rig {
    let projection = Projection {
        width: 32,
        height: 24,
        level: 9,
        ..Projection::CORE
    };
    let launch = move || Ok(Box::new(Blank(colour)) as Box<dyn Game>);
    Rig::new(Subject::new(Declaration::new(projection), launch))
}

#[test]
fn another_game_has_its_cells_marked_in_its_own_projection() {
    let scenario = Scenario::new(files::four_ramps().start);
    let violation = Violation::new(0, "Wrong.").at_cells([scenario.region().last()]);
    let illustration = scene::illustrate(&blank(Some(Rgb(1))), &scenario, &violation);
    let marked = &illustration.rows[0][1].frame;
    let outline = marked
        .enumerate()
        .filter(|&(_, colour)| colour == Pen::MARK);
    let columns: Vec<u32> = outline.map(|(at, _)| at.x).collect();
    let width = columns.iter().max().unwrap() - columns.iter().min().unwrap();
    // The frame is 76 by 71 pixels, so it is magnified four times.
    assert!(width.abs_diff(4 * 32) <= 8, "the outline is {width} wide");
}

#[test]
fn a_game_that_cannot_paint_leaves_the_words() {
    let scenario = Scenario::new(files::four_ramps().start);
    for stage in [Stage::Crash, Stage::Rules] {
        let violation = Violation::new(3, "It went wrong.\n".repeat(1_000)).at_stage(stage);
        let illustration = scene::illustrate(&blank(None), &scenario, &violation);
        assert!(illustration.notes[0].starts_with("There is no picture: the game panicked"));
        let exhibit = Exhibit::new(&blank(None), &scenario, &violation);
        assert!((100..400).contains(&exhibit.picture.size().height()));
    }
}
