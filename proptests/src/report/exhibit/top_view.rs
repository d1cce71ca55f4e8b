//! Generated terrain, seen from straight above.

use super::Panel;
use super::page::{OVERVIEW_HEIGHT, PANEL_WIDTH};
use crate::draw::Pen;
use crate::oracle::terrain::Generated;
use crate::report::marks::THICKNESS;
use rampcheck_core::terrain::{Entity, Feature, Position, SUBTILES, TILES_PER_CELL};
use rampcheck_core::{Cell, Frame, Ground, Region, Rgb, Size};

const CELL_SUBTILES: i32 = TILES_PER_CELL * SUBTILES;
/// The pixels along a cell's side that an overview may have.
const OVERVIEW_SCALES: [i32; 7] = [96, 48, 24, 12, 8, 4, 2];
/// Cliffs can't be told apart on cells of fewer pixels.
const LEAST_CLEAR_SCALE: i32 = 8;
/// Levels are written on cells of at least this many pixels.
const LEGIBLE_SCALE: i32 = 24;

const WATER: Rgb = Rgb(0x284878);
const LAND: Rgb = Rgb(0x38582c);
const CLIFF: Rgb = Rgb(0xf4f4f4);
const CRATER: Rgb = Rgb(0xff8a30);
const RESOURCE: Rgb = Rgb(0xf0d020);
/// Levels cycle through this many shades. The lights are in 256ths.
const SHADES: i32 = 4;
const DARKEST: u32 = 190;
const LIGHT_PER_SHADE: u32 = 45;
const CHEQUER_LIGHT: u32 = 10;

/// A terrain, and the caption of its panel.
pub struct LabelledTerrain {
    pub label: String,
    pub terrain: Generated,
}

/// Which part of the land a panel shows.
pub struct TopView {
    size: Size,
    /// The pixels along a cell's side.
    pub scale: i32,
    /// The pixel of the whole land that is at top left.
    left: i32,
    top: i32,
}

impl TopView {
    pub fn new(height: u32, scale: i32, centre: Cell) -> Self {
        Self {
            size: Size::clamped(PANEL_WIDTH, height),
            scale,
            left: centre.x * scale + (scale - PANEL_WIDTH as i32) / 2,
            top: centre.y * scale + (scale - height as i32) / 2,
        }
    }

    /// All of a region if that fits, and otherwise the part around what matters.
    pub fn overview(region: Region, concerned: Option<Cell>) -> Self {
        let width = region.width() as i32;
        let height = region.height() as i32;
        let middle = middle_cell(region);
        let fits = |scale: &i32| {
            width * scale <= PANEL_WIDTH as i32 && height * scale <= OVERVIEW_HEIGHT as i32
        };
        match (OVERVIEW_SCALES.into_iter().find(fits), concerned) {
            (Some(scale), _) if scale >= LEAST_CLEAR_SCALE => {
                Self::new(OVERVIEW_HEIGHT, scale, middle)
            }
            (_, Some(cell)) => Self::new(OVERVIEW_HEIGHT, LEAST_CLEAR_SCALE, cell),
            (scale, None) => Self::new(OVERVIEW_HEIGHT, scale.unwrap_or(1), middle),
        }
    }

    pub fn panels(&self, arms: &[LabelledTerrain], concerned: &[Cell]) -> Vec<Panel> {
        let panel =
            |arm: &LabelledTerrain| Panel::new(&arm.label, self.draw(&arm.terrain, concerned));
        arms.iter().map(panel).collect()
    }

    fn draw(&self, terrain: &Generated, concerned: &[Cell]) -> Frame {
        let mut frame = Frame::from_fn(self.size, |at| {
            let x = (self.left + at.x as i32).div_euclid(self.scale);
            let y = (self.top + at.y as i32).div_euclid(self.scale);
            ground_colour(terrain, Cell::new(x, y))
        });
        let mut pen = Pen(&mut frame);
        if self.scale >= LEGIBLE_SCALE {
            self.write_levels(&mut pen, terrain);
        }
        // Resources go last, since it matters whether one lies on a cliff.
        let mut entities = terrain.survey.entities.clone();
        entities.sort();
        for Entity { feature, position } in entities {
            self.draw_entity(&mut pen, feature, position);
        }
        for &cell in concerned {
            self.outline(&mut pen, cell);
        }
        frame
    }

    fn left_of(&self, cell: Cell) -> i32 {
        cell.x * self.scale - self.left
    }

    fn top_of(&self, cell: Cell) -> i32 {
        cell.y * self.scale - self.top
    }

    fn write_levels(&self, pen: &mut Pen, terrain: &Generated) {
        let first_x = self.left.div_euclid(self.scale);
        let first_y = self.top.div_euclid(self.scale);
        let columns = self.size.width() as i32 / self.scale + 1;
        let rows = self.size.height() as i32 / self.scale + 1;
        for (y, x) in itertools::iproduct!(0..=rows, 0..=columns) {
            let cell = Cell::new(first_x + x, first_y + y);
            if let Some(level) = terrain.map.levels().get(cell) {
                let left = self.left_of(cell);
                let top = self.top_of(cell);
                let inset = (self.scale - Pen::LINE_HEIGHT).min(8) / 2;
                pen.text(left + inset, top + inset, &level.0.to_string(), Pen::INK);
            }
        }
    }

    fn draw_entity(&self, pen: &mut Pen, feature: Feature, position: Position) {
        let pixels = |subtiles: i32| {
            let scaled = i64::from(subtiles) * i64::from(self.scale);
            scaled.div_euclid(CELL_SUBTILES.into()) as i32
        };
        // A tile of ore is a twentieth of a cell, and must not vanish.
        let least = if self.scale > LEAST_CLEAR_SCALE { 2 } else { 1 };
        let half_width = feature.half_width();
        let half_height = feature.half_height();
        let left = pixels(position.x - half_width) - self.left;
        let top = pixels(position.y - half_height) - self.top;
        let width = pixels(2 * half_width).max(least);
        let height = pixels(2 * half_height).max(least);
        let colour = match feature {
            Feature::Cliff => CLIFF,
            Feature::Crater => CRATER,
            Feature::Resource(_) => RESOURCE,
        };
        pen.fill(left..left + width, top..top + height, colour);
    }

    fn outline(&self, pen: &mut Pen, cell: Cell) {
        let around = |start: i32| start - THICKNESS..start + self.scale + THICKNESS;
        let xs = around(self.left_of(cell));
        let ys = around(self.top_of(cell));
        pen.border(xs, ys, THICKNESS, Pen::MARK);
    }
}

/// Neighbouring levels have different shades, and cells are chequered so that they can be counted.
fn ground_colour(terrain: &Generated, cell: Cell) -> Rgb {
    let Some(level) = terrain.map.levels().get(cell) else {
        return Pen::PAPER;
    };
    let colour = match terrain.map.grounds()[cell] {
        Ground::Water => WATER,
        _ => LAND,
    };
    let shade = level.wide().rem_euclid(SHADES) as u32;
    let chequer = (cell.x + cell.y).rem_euclid(2) as u32;
    colour.lit(DARKEST + LIGHT_PER_SHADE * shade + CHEQUER_LIGHT * chequer)
}

pub fn middle_cell(region: Region) -> Cell {
    let origin = region.origin();
    let last = region.last();
    Cell::new(origin.x.midpoint(last.x), origin.y.midpoint(last.y))
}
