//! A game that offers only the seam, in projections and styles that are not the core's.

use crate::failures;
use rampcheck_core::{Cell, Frame, Map, Rgb, ScreenPixel, Step, View, Zoom};
use rampcheck_proptests::seam::{Ability, Declaration, Game, GameError, Projection};
use rampcheck_proptests::{Hunt, Report, Subject};
use std::collections::BTreeSet;
use std::sync::Arc;

/// What a [`Mosaic`] gets wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Slip {
    None,
    /// Every cell is drawn half its width to the right.
    Anchor,
    /// Cells are drawn a little small.
    Grout,
    /// Picking rounds toward zero.
    Truncation,
    /// A road shows on the cell four back along x as well.
    Echo,
}

/// A flat game in flat colours, which finds the cell under each pixel with floats.
struct Mosaic {
    projection: Projection,
    slip: Slip,
    map: Option<Arc<Map>>,
    roads: BTreeSet<Cell>,
}

impl Mosaic {
    /// Where a pixel lies, in cells.
    fn ground(&self, view: &View, at: ScreenPixel) -> [f64; 2] {
        let world = |corner: i32, screen: u32| {
            f64::from(corner) + (f64::from(screen) + 0.5) * 100.0 / f64::from(view.zoom.percent())
        };
        let anchor = if self.slip == Slip::Anchor { 0.5 } else { 0.0 };
        let across = world(view.corner.x, at.x) / f64::from(self.projection.width) - anchor;
        let down = world(view.corner.y, at.y) / f64::from(self.projection.height);
        // The nudge keeps a pixel on an edge from being rounded one way or the other by a pan.
        [down + across + 1e-7, down - across + 1e-7]
    }

    fn on_map(&self, cell: Cell) -> Option<Cell> {
        self.map.as_ref()?.region().contains(cell).then_some(cell)
    }
}

impl Game for Mosaic {
    fn start(&mut self, map: &Arc<Map>) -> Result<(), GameError> {
        self.map = Some(Arc::clone(map));
        self.roads.clear();
        Ok(())
    }

    fn frame(&mut self, view: &View) -> Result<Frame, GameError> {
        Ok(Frame::from_fn(view.size, |at| {
            let [x, y] = self.ground(view, at);
            let is_grout = self.slip == Slip::Grout && (x - x.round()).abs() > 0.49;
            match self.on_map(Cell::new(x.round() as i32, y.round() as i32)) {
                Some(_) if is_grout => view.background,
                Some(cell) if self.roads.contains(&cell) => Rgb(0x806040),
                Some(_) => Rgb(0x408040),
                None => view.background,
            }
        }))
    }

    fn play(&mut self, step: Step) -> Result<(), GameError> {
        let Step::Road { to, .. } = step else {
            return Err(GameError::Failed(format!(
                "was sent {step:?}, which it never offered"
            )));
        };
        let cell = self
            .on_map(to)
            .ok_or(GameError::Refused("it is off the map".into()))?;
        self.roads.insert(cell);
        if self.slip == Slip::Echo {
            self.roads.insert(Cell::new(cell.x - 4, cell.y));
        }
        Ok(())
    }

    fn pick(&mut self, view: &View, at: ScreenPixel) -> Result<Option<Cell>, GameError> {
        let index = |at: f64| {
            if self.slip == Slip::Truncation {
                (at + 0.5) as i32
            } else {
                at.round() as i32
            }
        };
        let [x, y] = self.ground(view, at).map(index);
        Ok(self.on_map(Cell::new(x, y)))
    }
}

fn hunt(width: i32, height: i32, slip: Slip) -> Hunt {
    let projection = Projection {
        width,
        height,
        level: 0,
        ..Projection::CORE
    };
    let declaration = Declaration {
        zooms: [50, 100, 130, 300].map(Zoom::clamped).into(),
        any_origin: true,
        abilities: [Ability::Road, Ability::Pick, Ability::Background].into(),
        ..Declaration::new(projection)
    };
    let launch = move || {
        let mosaic = Mosaic {
            projection,
            slip,
            map: None,
            roads: BTreeSet::new(),
        };
        Ok(Box::new(mosaic) as Box<dyn Game>)
    };
    Hunt {
        seed: 1,
        cases: 1_000,
        ..Hunt::new(Subject::new(declaration, launch))
    }
}

fn run(slip: Slip) -> Report {
    hunt(64, 32, slip).run(|_| true)
}

#[test]
fn a_sound_game_passes_at_any_tile_size() {
    for (width, height) in [(64, 32), (32, 32), (33, 17), (130, 66)] {
        let mut hunt = hunt(width, height, Slip::None);
        hunt.cases = 30;
        let report = hunt.assert_holds(&failures());
        let count = |name| {
            let mut counts = report.tally.counts.iter();
            counts.find(|count| count.invariant.name == name).unwrap()
        };
        for name in [
            "opaque-tread",
            "view-is-pure",
            "pure-frames",
            "feet-and-picking",
        ] {
            assert!(count(name).checked > 0, "{name} at {width}×{height}");
        }
        assert_eq!(
            count("cancel-restores").skip_reason().as_deref(),
            Some("it needs a game that can `preview`")
        );
        assert_eq!(
            count("one-owner").skip_reason().as_deref(),
            Some("it needs the core's own world and owners")
        );
    }
}

#[test]
fn a_wrong_anchor_is_called_that() {
    let report = run(Slip::Anchor);
    assert!(report.failure.is_none());
    assert_eq!(
        report.inconclusive().unwrap(),
        "your cell (0, 0) is 32 pixels right of where `hello` puts it"
    );
}

#[test]
fn each_slip_is_found_from_colours_alone_and_shrunk() {
    let slips = [
        (Slip::Grout, "opaque-tread", 2),
        (Slip::Truncation, "feet-and-picking", 1),
        (Slip::Echo, "exterior-intact", 5),
    ];
    for (slip, invariant, cells) in slips {
        let failure = run(slip).failure.unwrap();
        assert_eq!(failure.violation.invariant, invariant, "{failure}");
        assert_eq!(failure.scenario.region().area(), cells, "{failure}");
        assert!(failure.scenario.foreign);
    }
}
