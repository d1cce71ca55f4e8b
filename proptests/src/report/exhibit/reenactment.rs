//! Plays a case again as far as its violation, to find the frames that show that best.
//!
//! Invariants look at tight crops, and many compare no frames at all. So if the game paints the
//! offending frame again, it is shown with room around it, beside what the built-in core or the
//! reference painter makes of the same view. Otherwise the invariant's own frames are shown.

use super::owners::disagreement;
use super::places::Places;
use super::view_frames::ViewFrames;
use crate::scenario::Scenario;
use crate::seam::GameError;
use crate::subject::{Player, Rig, Subject};
use crate::trial::{Playthrough, Stage, Violation, crop};
use rampcheck_core::{Frame, ScreenPixel, Size, Turn, View, Zoom};
use std::cell::OnceCell;

/// The games as they stand when a violation is found.
pub struct Reenactment<'a> {
    rig: &'a Rig,
    scenario: &'a Scenario,
    pub player: Player,
    /// The built-in core with nothing planted in it, if the subject should look like that.
    pub sound: Option<Player>,
    /// Whether the oracle can paint in the subject's art.
    has_oracle: bool,
    /// It is slow and seldom needed, so it plays only when it is asked.
    oracle: OnceCell<Option<Playthrough<'a>>>,
}

impl<'a> Reenactment<'a> {
    pub fn new(rig: &'a Rig, scenario: &'a Scenario, stage: Stage) -> Result<Self, GameError> {
        let subject = rig.subject();
        let has_survived = stage != Stage::Crash;
        let mut sound = None;
        if has_survived && !subject.is_foreign() {
            sound = played(&Rig::new(Subject::default()), scenario).ok();
        }
        Ok(Self {
            rig,
            scenario,
            player: played(rig, scenario)?,
            sound,
            has_oracle: has_survived && subject.has_internals() && subject.textures().is_some(),
            oracle: OnceCell::new(),
        })
    }

    /// Whether it knows what any view should show.
    pub fn can_compare(&self) -> bool {
        self.sound.is_some() || self.has_oracle
    }

    pub fn frames(
        &mut self,
        violation: &Violation,
        places: &Places,
    ) -> Result<ViewFrames, GameError> {
        let found = match (&violation.comparison, &violation.frame) {
            (Some(compared), _) => {
                let mut found = ViewFrames::alone(violation.view, compared.actual.clone());
                found.set_expected(compared.source, compared.expected.clone());
                found
            }
            (None, Some(frame)) => ViewFrames::alone(violation.view, frame.clone()),
            (None, None) => return self.plainest_frames(places),
        };
        let again = self.again_with_room(&found, places.view_size());
        Ok(match again {
            Some(again) if improves_on(&again, &found) => again,
            _ => found,
        })
    }

    /// The frames of a view of at least this size around that of `found`, if they hold its pixels.
    fn again_with_room(&mut self, found: &ViewFrames, least: Size) -> Option<ViewFrames> {
        let own = found.view?;
        if own.size != found.actual.frame.size() {
            return None;
        }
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
                return Some(ViewFrames { inset, ..frames });
            }
        }
        None
    }

    /// For a violation with no view: the frames of the turn in which they differ most.
    fn plainest_frames(&mut self, places: &Places) -> Result<ViewFrames, GameError> {
        let turns = if self.can_compare() {
            Turn::ALL.len() as i8
        } else {
            1
        };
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

    /// The game's colours beside those expected. Where these agree, the owners may not.
    fn compared(&mut self, view: View, colours: Frame) -> ViewFrames {
        let mut frames = ViewFrames::alone(Some(view), colours);
        if let Some(sound) = &mut self.sound
            && let Ok(expected) = sound.frame(&view)
        {
            frames.set_expected("by the sound core", expected);
        }
        if frames.expected.is_some() {
            return frames;
        }
        if let Some(owners) = disagreement(&self.player, self.sound.as_ref(), &view) {
            frames.expected = Some(owners.expected);
            frames.actual = owners.actual;
        } else if let Some(expected) = self.painted_by_the_rules(view) {
            frames.set_expected("by the rules", expected);
        }
        frames
    }

    fn painted_by_the_rules(&self, view: View) -> Option<Frame> {
        if !self.has_oracle {
            return None;
        }
        let play = || played_by_the_rules(self.rig, self.scenario).ok();
        let oracle = self.oracle.get_or_init(play).as_ref()?;
        oracle.internals()?.reference(view).colours
    }
}

/// The invariant's own frames are kept if they say as much, since they name their true source.
fn improves_on(again: &ViewFrames, found: &ViewFrames) -> bool {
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
