//! Plays a case again as far as its violation, to find the frames that show that best.
//!
//! Invariants look at tight crops, and many compare no frames at all. So if the game paints the
//! offending frame again, it is shown with room around it, beside what the built-in core or the
//! reference painter makes of the same view. Otherwise the invariant's own frames are shown.

use super::Panel;
use super::places::Places;
use super::unseen::disagreement;
use crate::invariants::{crop, differing};
use crate::seam::GameError;
use crate::trial::Playthrough;
use crate::trial::Stage;
use crate::{Player, Rig, Scenario, Subject, Violation};
use rampcheck_core::{Frame, ScreenPixel, Size, View, Zoom};
use std::cell::LazyCell;

type LazyOracle<'a> =
    LazyCell<Option<Playthrough<'a>>, Box<dyn FnOnce() -> Option<Playthrough<'a>> + 'a>>;

/// The games as they stand when a violation is found.
pub struct Reenactment<'a> {
    pub player: Player,
    /// The built-in core with nothing planted in it, if the subject should look like that.
    pub sound: Option<Player>,
    /// The oracle, if it can paint in the subject's art. It is slow, and seldom needed.
    oracle: Option<LazyOracle<'a>>,
}

/// The frames of one view.
pub struct Frames {
    /// There is none for a picture that is no view of the game.
    pub view: Option<View>,
    /// It has the size of `actual`, and other pixels.
    pub expected: Option<Panel>,
    pub actual: Panel,
    /// Where the violation's own frame begins in these.
    pub inset: ScreenPixel,
}

impl Frames {
    fn alone(view: Option<View>, frame: Frame) -> Self {
        Self {
            view,
            expected: None,
            actual: Panel::new("actual", frame),
            inset: ScreenPixel::default(),
        }
    }

    /// Takes an expected frame, if there is none yet and there is any point in showing this one.
    fn expecting(mut self, source: &str, frame: impl FnOnce() -> Option<Frame>) -> Self {
        if self.expected.is_none() {
            let actual = &self.actual.frame;
            let telling = frame().filter(|it| it.size() == actual.size() && it != actual);
            self.expected = telling.map(|it| Panel::new(format!("expected: {source}"), it));
        }
        self
    }

    pub fn differing(&self) -> Vec<ScreenPixel> {
        match &self.expected {
            Some(expected) => differing(&expected.frame, &self.actual.frame),
            None => Vec::new(),
        }
    }
}

impl<'a> Reenactment<'a> {
    pub fn new(rig: &'a Rig, scenario: &'a Scenario, stage: Stage) -> Result<Self, GameError> {
        let subject = rig.subject();
        let mut sound = None;
        let mut oracle = None;
        if stage != Stage::Crash && !subject.is_foreign() {
            sound = played(&Rig::new(Subject::default()), scenario).ok();
        }
        if stage != Stage::Crash && subject.has_internals() && subject.swatches().is_some() {
            let play = move || played_by_the_rules(rig, scenario).ok();
            oracle = Some(LazyOracle::new(Box::new(play)));
        }
        Ok(Self {
            player: played(rig, scenario)?,
            sound,
            oracle,
        })
    }

    /// Whether it knows what any view should show.
    pub fn can_compare(&self) -> bool {
        self.sound.is_some() || self.oracle.is_some()
    }

    pub fn frames(&mut self, violation: &Violation, places: &Places) -> Result<Frames, GameError> {
        let found = match (&violation.comparison, &violation.frame) {
            (Some(compared), _) => Frames::alone(violation.view, compared.actual.clone())
                .expecting(compared.source, || Some(compared.expected.clone())),
            (None, Some(frame)) => Frames::alone(violation.view, frame.clone()),
            (None, None) => return self.plainest_frames(places),
        };
        let again = self.again_with_room(&found, places.view_size());
        Ok(match again {
            Some(again) if improves_on(&again, &found) => again,
            _ => found,
        })
    }

    /// The frames of a view of at least this size around that of `found`, if they hold its pixels.
    fn again_with_room(&mut self, found: &Frames, least: Size) -> Option<Frames> {
        let own = found
            .view
            .filter(|it| it.size == found.actual.frame.size())?;
        let mut inset = ScreenPixel::default();
        // At other zooms a pan moves the samples.
        if own.zoom == Zoom::NATIVE {
            inset.x = least.width().saturating_sub(own.size.width()) / 2;
            inset.y = least.height().saturating_sub(own.size.height()) / 2;
        }
        let width = own.size.width() + 2 * inset.x;
        let height = own.size.height() + 2 * inset.y;
        let roomy = View {
            size: Size::clamped(width, height),
            corner: own.corner.offset(-(inset.x as i32), -(inset.y as i32)),
            ..own
        };
        for (view, inset) in [(roomy, inset), (own, ScreenPixel::default())] {
            let colours = self.player.frame(&view).ok()?;
            if crop(&colours, inset, own.size) == found.actual.frame {
                let frames = self.compared(view, colours);
                return Some(Frames { inset, ..frames });
            }
        }
        None
    }

    /// For a violation with no view: the frames of the turn in which they differ most.
    fn plainest_frames(&mut self, places: &Places) -> Result<Frames, GameError> {
        let turns = if self.can_compare() { 4 } else { 1 };
        let mut frames_after = |quarters| {
            let view = places.view(quarters);
            let colours = self.player.frame(&view)?;
            Ok::<_, GameError>(self.compared(view, colours))
        };
        let mut best = frames_after(0)?;
        for quarters in 1..turns {
            let frames = frames_after(quarters)?;
            // The first turn shows a ramp's slope, and is given up only for a much better one.
            if frames.differing().len() > 2 * best.differing().len() {
                best = frames;
            }
        }
        Ok(best)
    }

    /// The game's colours beside those expected. Where these agree, what is unseen may not.
    fn compared(&mut self, view: View, colours: Frame) -> Frames {
        let sound = &mut self.sound;
        let frames = Frames::alone(Some(view), colours)
            .expecting("by the sound core", || sound.as_mut()?.frame(&view).ok());
        if frames.expected.is_some() {
            return frames;
        }
        if let Some(unseen) = disagreement(&self.player, self.sound.as_ref(), &view) {
            return Frames {
                expected: Some(unseen.expected),
                actual: unseen.actual,
                ..frames
            };
        }
        frames.expecting("by the rules", || {
            let oracle = self.oracle.as_deref()?.as_ref()?;
            oracle.internals()?.reference(view).colours
        })
    }
}

/// The invariant's own frames are kept if they say as much, since they name their true source.
fn improves_on(again: &Frames, found: &Frames) -> bool {
    match (&again.expected, &found.expected) {
        (Some(again), Some(found)) => again.frame != found.frame,
        (_, found) => found.is_none(),
    }
}

fn played(rig: &Rig, scenario: &Scenario) -> Result<Player, GameError> {
    let mut player = rig.player(scenario)?;
    for &step in &scenario.steps {
        player.play(step)?.ok();
    }
    Ok(player)
}

fn played_by_the_rules<'a>(
    rig: &'a Rig,
    scenario: &'a Scenario,
) -> Result<Playthrough<'a>, GameError> {
    let mut play = Playthrough::new(rig, scenario, scenario.steps.len())?;
    for _ in &scenario.steps {
        play.advance()?;
    }
    Ok(play)
}
