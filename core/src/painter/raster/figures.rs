//! Draws what stands on the terrain: openings, ramps and couriers.

use super::Band;
use super::ink::{Blend, Brush, Ink};
use crate::painter::art::{Art, Patch, Pose, RoadArt};
use crate::painter::geometry::{Shape, project};
use crate::painter::visibility::{Brink, Draw, Figure, Hit};
use crate::{Appearance, Layers, Level, Link, Owner, Rgb, Scene, View};

/// The tints of an affordable and an unaffordable preview.
const GREEN: Rgb = Rgb(0x58e07a);
const AMBER: Rgb = Rgb(0xffb020);

pub struct Figures<'a> {
    pub scene: &'a Scene<'a>,
    pub view: &'a View,
    pub art: &'a Art,
    pub roads: &'a RoadArt,
}

impl Figures<'_> {
    /// Draws what lies in a band of each draw, in order.
    pub fn draw<I: Ink>(&self, ink: &I, band: &mut Band<I::Pixel>, draws: &[Draw]) {
        ink.vectorized(
            #[inline(always)]
            || {
                for draw in draws {
                    match draw.figure {
                        Figure::Opening => self.opening(ink, band, draw),
                        Figure::Ramp => self.ramp(ink, band, draw),
                        Figure::Courier { .. } => self.courier(ink, band, draw),
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn opening<I: Ink>(&self, ink: &I, band: &mut Band<I::Pixel>, draw: &Draw) {
        let face = &self.scene.sprites.faces[draw.index as usize];
        let link = face.link.turned(self.view.turn);
        let mask = face.mask.turned(face.link.axis, self.view.turn);
        let brush = Brush {
            blend: Blend::Solid(self.view.background),
            owner: Owner::Background,
        };
        let on_own_wall =
            |_: &Patch, hit: Hit, column| (hit.cell(column) == link.a).then_some(brush);
        let sprite = self.art.cliffs.opening(link.axis, mask);
        band.sprite(ink, sprite, self.view.anchor_of(link), on_own_wall);
    }

    #[inline(always)]
    fn ramp<I: Ink>(&self, ink: &I, band: &mut Band<I::Pixel>, draw: &Draw) {
        let ramp = &self.scene.sprites.ramps[draw.index as usize];
        let link = ramp.link.turned(self.view.turn);
        let is_flat = self.view.layers == Layers::Flat;
        let sprite = if is_flat {
            self.art.deck(link.axis)
        } else {
            self.roads.ramp(Shape::of(ramp, self.view.turn), ramp.phase)
        };
        let tinted = if is_flat {
            Blend::Translucent
        } else {
            Blend::Tinted
        };
        let blend = match ramp.appearance {
            Appearance::Built => Blend::Plain,
            Appearance::Affordable => tinted(GREEN),
            Appearance::Unaffordable => tinted(AMBER),
        };
        let brink = Brink::of(link);
        let where_unhidden = |patch: &Patch, hit: Hit, column| {
            let is_shown = patch.half == draw.half
                && (is_flat || hit.depth() <= draw.depth || brink.holds(hit, column));
            let owner = Owner::Ramp {
                id: ramp.id,
                half: patch.half,
                slot: patch.slot,
            };
            is_shown.then_some(Brush { blend, owner })
        };
        band.sprite(ink, sprite, self.view.anchor_of(link), where_unhidden);
    }

    #[inline(always)]
    fn courier<I: Ink>(&self, ink: &I, band: &mut Band<I::Pixel>, draw: &Draw) {
        let courier = &self.scene.sprites.couriers[draw.index as usize];
        let cell = courier.at.turned(self.view.turn);
        let level = self.view.level_of(self.scene.map, courier.at);
        let mut pose = Pose::STANDING;
        let mut brink = None;
        if let Some(hop) = courier.hop {
            let next_level = self
                .view
                .level_of(self.scene.map, courier.at.step(hop.direction));
            pose = Pose {
                direction: hop.direction.turned(self.view.turn),
                progress: hop.progress,
                climb: next_level - level,
            };
            if next_level != level {
                let levels = [Level(level as i8), Level(next_level as i8)];
                brink = Some(Brink::of(Link::leaving(cell, pose.direction, levels)));
            }
        }
        let brush = Brush {
            blend: Blend::Plain,
            owner: Owner::Courier(courier.id),
        };
        let where_unhidden = |patch: &Patch, hit: Hit, column| {
            let is_shown = patch.half == draw.half
                && (hit.depth() <= draw.depth
                    || brink.is_some_and(|brink| brink.holds(hit, column)));
            is_shown.then_some(brush)
        };
        let sprite = self.art.couriers.sprite(pose);
        band.sprite(ink, sprite, project(cell, level), where_unhidden);
    }
}
