//! The header of an input: the map's place, the funds, the art and the view.

use super::edits::Editor;
use super::{EDIT_BYTES, art};
use crate::fuzzing::bytes::{cell_in, pick, region};
use crate::scenario::{Camera, Scenario};
use arbitrary::{Arbitrary, Result, Unstructured};
use rampcheck_core::{Cell, Layers, Level, Map, Region, Rgb, Size, Style, Turn, View, World, Zoom};

/// The most pixels along a side of the view.
const MAX_VIEW_SIDE: u8 = 96;

pub(super) fn read(input: &mut Unstructured, edits: &[u8]) -> Result<Scenario> {
    let region = region(input)?;
    let base = Level(input.arbitrary()?);
    let funds = input.arbitrary()?;
    let art = art::read(input)?;
    let anchored = AnchoredView::read(input, region)?;

    let mut editor = Editor::flat(region, base);
    for edit in edits.chunks(EDIT_BYTES) {
        if editor.is_full() {
            break;
        }
        editor.edit(&mut Unstructured::new(edit))?;
    }
    let map = editor.map();
    let camera = Camera::from(anchored.view(&map));
    let mut scenario = Scenario::new(World::new(map, funds));
    scenario.art = art;
    scenario.steps = editor.steps;
    scenario.camera = camera;
    Ok(scenario)
}

/// A view that is tied to a cell, so that it stays on the map when other bytes move that.
struct AnchoredView {
    unplaced: View,
    cell: Cell,
    pan_x: i8,
    pan_y: i8,
}

impl AnchoredView {
    fn read(input: &mut Unstructured, region: Region) -> Result<Self> {
        let width = input.int_in_range(1..=MAX_VIEW_SIDE)?;
        let height = input.int_in_range(1..=MAX_VIEW_SIDE)?;
        let mut view = View::new(Size::clamped(width.into(), height.into()));
        view.zoom = zoom(input)?;
        view.turn = pick(input, &Turn::ALL)?;
        view.layers = pick(input, &Layers::ALL)?;
        view.style = pick(input, &[Style::Profile, Style::BuiltIn])?;
        view.background = Rgb(u32::arbitrary(input)? & 0xff_ffff);
        Ok(Self {
            unplaced: view,
            cell: cell_in(input, region)?,
            pan_x: input.arbitrary()?,
            pan_y: input.arbitrary()?,
        })
    }

    fn view(&self, map: &Map) -> View {
        let centre = self.unplaced.centre_of(map, self.cell);
        let target = centre.offset(self.pan_x.into(), self.pan_y.into());
        self.unplaced.centred_on(target)
    }
}

/// A number that is no zoom stands for 100%.
fn zoom(input: &mut Unstructured) -> Result<Zoom> {
    let percent = u16::arbitrary(input)? % 1024;
    Ok(Zoom::try_from(i64::from(percent)).unwrap_or(Zoom::NATIVE))
}
