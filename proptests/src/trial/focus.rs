//! Aims a shot at a target.

use super::{Closeup, JoinedPair, Playthrough, Shot, Target, tile_of};
use crate::oracle::geometry::{TurnedRamp, facing_turn, project, shifted, turn_cell};
use crate::oracle::picture::Stance;
use rampcheck_core::{Cell, Exits, Layers, Link, Size, Style, View, Zoom};

/// A shot, with what it was chosen to show.
pub(crate) enum Focus<'a> {
    /// The case's own view, or one tile of it if it is huge.
    Own(Shot<'a>),
    /// The top of a cell.
    Cell(Shot<'a>, Cell),
    Ramp(Closeup<'a>),
    Pair(JoinedPair<'a>),
    /// The courier with this id.
    Courier(Shot<'a>, usize),
}

impl<'a> Focus<'a> {
    /// The shot of a target, unless it can't be judged.
    pub fn new(play: &'a Playthrough<'a>, target: Target) -> Option<Self> {
        let mut like = play.judged_view();
        like.zoom = play.subject().declaration().plainest_zoom();
        // Layer `terrain` would hide all that a step can change.
        if like.layers == Layers::Terrain {
            like.layers = Layers::All;
        }
        match target {
            Target::Own(view) => Some(Self::Own(Shot::new(play, view))),
            Target::Cell(cell) => Self::on_cell(play, cell, like),
            Target::Ramp(ramp) => Some(Self::Ramp(Closeup::new(play, ramp, like))),
            Target::Pair(link) => Self::on_pair(play, link, like),
            Target::Courier(id, turn) => Self::on_courier(play, id, View { turn, ..like }),
        }
    }

    fn on_cell(play: &'a Playthrough<'a>, cell: Cell, like: View) -> Option<Self> {
        let width = play.projection().width;
        let height = play.projection().height;
        let turned = turn_cell(cell, like.turn.quarters());
        let centre = project(turned, play.relief(&like).level(turned)?);
        let view = View {
            size: Size::clamped(width as u32, height as u32),
            corner: centre.offset(-width / 2, -height / 2),
            ..like
        };
        Some(Self::Cell(Shot::new(play, view), cell))
    }

    fn on_pair(play: &'a Playthrough<'a>, link: Link, like: View) -> Option<Self> {
        let links = [link, shifted(link, 1)];
        let Some(model) = play.model() else {
            // Another game is judged in the case's own turn, and may draw a preview as it likes.
            let is_facing = TurnedRamp::alone(link, like.turn).faces_viewer();
            if !is_facing || play.preview().is_some() {
                return None;
            }
            return Some(Self::Pair(JoinedPair::new(play, links, None, like)));
        };
        let ramps = [model.ramp_at(links[0].a)?, model.ramp_at(links[1].a)?];
        let turn = facing_turn(link, like.turn);
        let pair = JoinedPair::new(play, links, Some(ramps), View { turn, ..like });
        Some(Self::Pair(pair))
    }

    fn on_courier(play: &'a Playthrough<'a>, id: usize, like: View) -> Option<Self> {
        /// Room for a figure that is drawn a tick or two from its place.
        const MARGIN: i32 = 6;
        let model = play.model()?;
        let figure = &play.subject().silhouettes().courier;
        let courier = &model.world.record.couriers[id];
        let feet = Stance::of(courier, &play.relief(&like), like.turn).feet;
        let with_margins = |length: usize| length as u32 + 2 * MARGIN as u32;
        let view = View {
            size: Size::clamped(with_margins(figure.xs.len()), with_margins(figure.ys.len())),
            corner: feet.offset(figure.xs.start - MARGIN, figure.ys.start - MARGIN),
            zoom: Zoom::NATIVE,
            ..like
        };
        Some(Self::Courier(Shot::new(play, view), id))
    }

    pub fn shot(&self) -> &Shot<'a> {
        match self {
            Self::Own(shot) | Self::Cell(shot, _) | Self::Courier(shot, _) => shot,
            Self::Ramp(closeup) => &closeup.shot,
            Self::Pair(pair) => &pair.shot,
        }
    }

    /// Whether the game has painted a tile of the case's own road art for this shot.
    pub fn drew_own_art(&self) -> bool {
        let shot = self.shot();
        if !shot.was_painted() || shot.view.style != Style::Profile {
            return false;
        }
        let mask = match (self, shot.play.model()) {
            (Self::Ramp(closeup), _) => tile_of(closeup.slope),
            (&Self::Cell(_, cell), Some(model)) if model.world.is_paved(cell) => {
                model.world.tile_mask(cell, shot.view.turn.quarters())
            }
            _ => return false,
        };
        let art = &shot.play.scenario.art;
        Exits::new(mask).is_some_and(|exits| art.tile(exits).is_some())
    }
}
