//! The reference painter: what each pixel of the built-in projection should show.
//!
//! It is the painter's opposite. The painter goes from things to pixels, in prepared blocks; this
//! goes from each pixel, along its ray, to the nearest thing. It takes shapes and pieces of art
//! from the subject as data, and decides by itself which of them each pixel shows.

mod colours;
mod figures;
mod nearness;
mod silhouettes;
mod textures;

pub use figures::Stance;
pub use silhouettes::{SHAPES, Silhouette, Silhouettes, shape_index};
pub use textures::{Art, GroundDecals, RoadTextures, Sheet, Textures};

use super::geometry::{HALF, TurnedRamp, shown_columns, shown_rows};
use super::model::Model;
use super::relief::{Hit, Relief};
use crate::seam::Projection;
use colours::Shader;
use figures::{Body, Figure, figures_in};
use nearness::Nearness;
use rampcheck_core::{CourierId, Frame, Layers, Owner, Rgb, View, WorldPixel};
use std::ops::Range;

/// An opening reaches this many pixels below the brink.
const OPENING_DEPTH: i32 = 20;

/// What a view should show.
pub struct Picture {
    pub owners: Frame<Owner>,
    /// Only if the painter offers its art.
    pub colours: Option<Frame>,
}

/// Paints one view of the model.
pub struct Reference<'a> {
    view: View,
    relief: Relief<'a>,
    figures: Vec<Figure<'a>>,
    /// The ramps whose openings are left uncovered.
    cuts: Vec<TurnedRamp>,
    shader: Option<Shader<'a>>,
    /// The world x of each column.
    xs: Vec<i32>,
}

/// One row of a [`Picture`], and what is known of it so far.
struct Row<'a> {
    y: i32,
    owners: &'a mut [Owner],
    colours: &'a mut [Rgb],
    terrain: &'a mut [Option<Hit>],
    nearest: &'a mut [Option<Nearness>],
}

impl<'a> Reference<'a> {
    /// Without `art` it paints only owners, and can't paint layer `flat`.
    pub fn new(
        model: &'a Model,
        view: View,
        silhouettes: &'a Silhouettes,
        art: Option<Art<'a>>,
    ) -> Self {
        let map = &model.world.record.map;
        let relief = Relief::new(Projection::CORE, map, model.level_range, &view);
        let decks = art.map(|art| &art.textures.deck_silhouettes);
        let mut figures = Vec::new();
        let mut cuts = Vec::new();
        for figure in figures_in(model, &relief, &view, silhouettes, decks) {
            match (figure.body, view.layers) {
                (_, Layers::Terrain) | (Body::Ramp(..), Layers::Roads) => {}
                (Body::Ramp(_, slope), Layers::Cuts) => cuts.push(slope),
                _ => figures.push(figure),
            }
        }
        Self {
            view,
            relief,
            figures,
            cuts,
            shader: art.map(|art| Shader {
                model,
                relief,
                view,
                art,
            }),
            xs: shown_columns(&view),
        }
    }

    pub fn paint(&self) -> Picture {
        let width = self.xs.len();
        let mut owners = Frame::filled(self.view.size, Owner::Background);
        let mut colours = Frame::filled(self.view.size, self.view.background);
        let mut terrain = vec![None; width];
        let mut nearest = vec![None; width];
        let rows = itertools::izip!(
            shown_rows(&self.view),
            owners.pixels_mut().chunks_mut(width),
            colours.pixels_mut().chunks_mut(width),
        );
        for (y, owners, colours) in rows {
            nearest.fill(None);
            let mut row = Row {
                y,
                owners,
                colours,
                terrain: &mut terrain,
                nearest: &mut nearest,
            };
            self.paint_terrain(&mut row);
            for figure in &self.figures {
                if figure.silhouette.ys.contains(&(y - figure.anchor.y)) {
                    self.paint_figure(figure, &mut row);
                }
            }
        }
        Picture {
            owners,
            colours: self.shader.is_some().then_some(colours),
        }
    }

    fn paint_terrain(&self, row: &mut Row) {
        for run in self.relief.runs(&self.xs, row.y) {
            row.terrain[run.columns.clone()].fill(run.hit);
            let Some(hit) = run.hit else {
                continue;
            };
            row.owners[run.columns.clone()].fill(self.relief.owner(run.hit));
            if let Some(shader) = &self.shader {
                let xs = &self.xs[run.columns.clone()];
                shader.terrain(hit, xs, row.y, &mut row.colours[run.columns.clone()]);
            }
            for &slope in &self.cuts {
                let is_its_wall = hit.cell == slope.far && hit.wall == Some(slope.axis);
                if is_its_wall && slope.faces_viewer() {
                    self.clear_opening(slope, run.columns.clone(), row);
                }
            }
        }
    }

    fn clear_opening(&self, slope: TurnedRamp, columns: Range<usize>, row: &mut Row) {
        for column in columns {
            let x = self.xs[column];
            if is_in_opening(slope, WorldPixel { x, y: row.y }) {
                row.owners[column] = Owner::Background;
                row.colours[column] = self.view.background;
            }
        }
    }

    fn paint_figure(&self, figure: &Figure, row: &mut Row) {
        let Figure {
            body,
            silhouette,
            anchor,
        } = *figure;
        let column_of = |x: i32| self.xs.partition_point(|&shown| shown < anchor.x + x);
        let material = self.shader.as_ref().map(|shader| shader.material(body));
        let y = row.y - anchor.y;
        for column in column_of(silhouette.xs.start)..column_of(silhouette.xs.end) {
            let x = self.xs[column] - anchor.x;
            let Some((half, slot)) = silhouette.at(x, y) else {
                continue;
            };
            let ray = self.relief.ray(anchor.offset(x, y));
            let nearness = figure.nearness(&self.relief, ray, half, row.terrain[column]);
            if nearness <= row.nearest[column] {
                continue;
            }
            row.nearest[column] = nearness;
            row.owners[column] = match body {
                Body::Ramp(ramp, _) | Body::Deck(ramp, _) => Owner::Ramp {
                    id: ramp.id,
                    half,
                    slot,
                },
                Body::Courier(id, _) => Owner::Courier(CourierId(id as u16)),
            };
            if let Some(material) = &material {
                row.colours[column] = material.colour(x, y, row.colours[column]);
            }
        }
    }
}

/// Whether a pixel of the wall behind a ramp is in the opening that the ramp's mask calls for.
pub fn is_in_opening(slope: TurnedRamp, pixel: WorldPixel) -> bool {
    let place = slope.locate(pixel);
    // The wall stands at t = ½. The ray meets it this far across, and this far below the brink.
    let across = place.s - place.t + HALF;
    let eighths_below_brink = 2 * place.t - HALF;
    (0..8 * OPENING_DEPTH).contains(&eighths_below_brink) && across.abs() < slope.reach_at(across)
}
