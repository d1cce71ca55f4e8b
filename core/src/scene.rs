//! What is visible, as plain data. This is all that a painter is told about the game.

use crate::painter::{HALF_HEIGHT, HALF_WIDTH, LEVEL_HEIGHT};
use crate::*;

/// Which of eight arrangements fills a joined interior.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Phase(u8);

impl Phase {
    /// How many there are.
    pub const COUNT: usize = 8;

    /// The phase at a lateral world coordinate.
    pub fn at(lateral: i32) -> Self {
        Self(lateral.rem_euclid(Self::COUNT as i32) as u8)
    }

    /// The phase as a number from 0 to 7.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Whether a ramp is built or previewed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Bought, whole or broken.
    Built,
    /// A preview that can be paid for.
    Affordable,
    /// A preview that can't.
    Unaffordable,
}

/// A ramp to draw. Like all of a scene, it is given unturned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SceneRamp {
    /// Its id; for a preview, the id that it would get.
    pub id: RampId,
    /// Where it lies.
    pub link: Link,
    /// Its effective mask.
    pub mask: Mask,
    /// The arrangement of its interior.
    pub phase: Phase,
    /// Whether it is a preview.
    pub look: Look,
}

/// The cliff face that a link crosses, in one of its four open states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenFace {
    /// The link that crosses it.
    pub link: Link,
    /// The sides on which the opening runs out to the cell's edge.
    pub mask: Mask,
}

/// A courier to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SceneCourier {
    /// Its id.
    pub id: CourierId,
    /// The cell that it is on or leaving.
    pub at: Cell,
    /// Its move, if it is between two cells.
    pub hop: Option<Hop>,
}

/// The parts of a scene that stand on the map, in no particular order. Reuse one between frames.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sprites {
    /// The ramps in view.
    pub ramps: Vec<SceneRamp>,
    /// The open faces in view.
    pub faces: Vec<OpenFace>,
    /// The couriers in view.
    pub couriers: Vec<SceneCourier>,
}

impl Sprites {
    /// Empty lists with room for the largest world, so that no frame has to grow them.
    pub fn new() -> Self {
        Self {
            ramps: Vec::with_capacity(MAX_RAMPS),
            faces: Vec::with_capacity(MAX_RAMPS),
            couriers: Vec::with_capacity(MAX_COURIERS),
        }
    }
}

/// All that one frame shows. What the view's layers hide is already left out.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    /// The land.
    pub map: &'a Map,
    /// The road on each cell of the map, unless roads are hidden.
    pub roads: Option<&'a Grid<Road>>,
    /// Ramps, open faces and couriers.
    pub sprites: &'a Sprites,
}

/// No sprite reaches further than this many pixels from the centre of its first cell.
const REACH: i32 = 2 * LEVEL_HEIGHT + 1;

impl Sandbox {
    /// Gathers what `view` shows. The work follows the size of the view, not of the map.
    pub fn scene<'a>(&'a self, view: &View, sprites: &'a mut Sprites) -> Scene<'a> {
        let (world, layers) = (self.world(), view.layers);
        let Sprites {
            ramps,
            faces,
            couriers,
        } = sprites;
        ramps.clear();
        faces.clear();
        couriers.clear();
        let (first, last) = view.bounds();
        let (first, last) = (first.offset(-REACH, -REACH), last.offset(REACH, REACH));
        let in_view = |cell: Cell| {
            let WorldPixel { x, y } = view.centre_of(world.map(), cell);
            (first.x..=last.x).contains(&x) && (first.y..=last.y).contains(&y)
        };
        let mut add = |id, link: Link, mask, look| {
            if matches!(layers, Layers::All | Layers::Flat) {
                let phase = Phase::at(link.a.along(link.axis.lateral()));
                ramps.push(SceneRamp {
                    id,
                    link,
                    mask,
                    phase,
                    look,
                });
            }
            if matches!(layers, Layers::All | Layers::Cuts) {
                faces.push(OpenFace { link, mask });
            }
        };
        for_ramp_starts(world, view, (first, last), |cell| {
            if let Some(id) = in_view(cell).then(|| world.ramp_at(cell)).flatten() {
                let link = world.ramps()[usize::from(id.0)].link;
                add(id, link, self.topology().masks(link).effective, Look::Built);
            }
        });
        if let (Some((link, mask)), Some(preview)) = (self.topology().preview(), self.preview()) {
            let affordable = matches!(preview.verdict, Verdict::Affordable(_));
            let look = if affordable {
                Look::Affordable
            } else {
                Look::Unaffordable
            };
            add(RampId(world.ramps().len() as u16), link, mask, look);
        }
        let built_shown = layers != Layers::Terrain;
        if built_shown {
            let all = (0..).map(CourierId).zip(world.couriers());
            let seen = all.filter(|(_, courier)| in_view(courier.at));
            couriers.extend(seen.map(|(id, &Courier { at, hop, .. })| SceneCourier {
                id,
                at,
                hop,
            }));
        }
        Scene {
            map: world.map(),
            roads: built_shown.then(|| world.roads()),
            sprites,
        }
    }
}

/// Visits endpoint A of each ramp whose cell could, at some level of the map, lie between two pixels.
fn for_ramp_starts(
    world: &World,
    view: &View,
    (first, last): (WorldPixel, WorldPixel),
    mut visit: impl FnMut(Cell),
) {
    let (lowest, highest) = view.level_range(world.map());
    let across = |x: i32| x.div_euclid(HALF_WIDTH);
    let down = |y: i32, level: i32| (y + level * LEVEL_HEIGHT).div_euclid(HALF_HEIGHT);
    // The cells form a box in (x + y, y - x), and that pair turns just as (x, y) does.
    let [p, q] = [
        Cell::new(down(first.y, lowest), -across(first.x)),
        Cell::new(down(last.y, highest), -across(last.x)),
    ]
    .map(|corner| corner.turned(view.turn.inverse()));
    let (sums, differences) = ((p.x.min(q.x), p.x.max(q.x)), (p.y.min(q.y), p.y.max(q.y)));
    let region = world.map().region();
    let top = region.origin().y.max((sums.0 + differences.0) / 2);
    for y in top..=region.last().y.min((sums.1 + differences.1) / 2) {
        let left = region.origin().x.max(sums.0 - y).max(y - differences.1);
        let right = region.last().x.min(sums.1 - y).min(y - differences.0);
        let Some(start) = region.index(Cell::new(left, y)) else {
            continue;
        };
        for (x, road) in (left..right + 1).zip(&world.roads().values()[start..]) {
            if road.starts_ramp() {
                visit(Cell::new(x, y));
            }
        }
    }
}
