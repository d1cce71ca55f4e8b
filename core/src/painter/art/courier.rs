//! The courier's figure, placed for every moment of every kind of hop.

use super::{Sprite, Texel};
use crate::painter::geometry::{CELL, project};
use crate::{Cell, Direction, Half, Rgb, Slot, TICKS_PER_EDGE};

const HALF_FIGURE: i32 = FIGURE[0].len() as i32 / 2;
const HEIGHT: i32 = FIGURE.len() as i32;
/// The levels that a hop can gain.
const CLIMBS: [i32; 3] = [-1, 0, 1];

/// Facing right. The outline is the same facing left, and the legs are narrow enough to clear a
/// crest.
const FIGURE: [&[u8; 12]; 22] = [
    b"....####....",
    b"...#RRRr#...",
    b"..#RRRRRr#..",
    b".#rrrrrrrr#.",
    b"..#hhSSSS#..",
    b"..#hSS#S##..",
    b"..#hSSSSS#..",
    b"...#sSSs#...",
    b".###bBBB###.",
    b"#PPp#BBBBb##",
    b"#PPp#BWBBbb#",
    b"#ppp#BBWBbb#",
    b"#PPp#bBBWbb#",
    b".###bbBBb#S#",
    b"..#hhYYhh#..",
    b"..#bbbbbb#..",
    b"..#TTt#Tt#..",
    b"..#TTt#Tt#..",
    b"..#Tt##Tt#..",
    b"..#Tt##Tt#..",
    b"..#hhh#hh#..",
    b"..########..",
];

fn colour(key: u8) -> Option<Rgb> {
    let colour = match key {
        b'#' => 0x201a26,
        b'R' => 0xe0483c,
        b'r' => 0xa62f30,
        b'S' => 0xf4c79c,
        b's' => 0xcf9770,
        b'h' => 0x5a3722,
        b'B' => 0x3f7fd0,
        b'b' => 0x2b569c,
        b'W' => 0xeee6d2,
        b'P' => 0xd9a85c,
        b'p' => 0xa3743a,
        b'Y' => 0xf2d04a,
        b'T' => 0x55566c,
        b't' => 0x3a3a4c,
        _ => return None,
    };
    Some(Rgb(colour))
}

/// A moment of a hop, as the view sees it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pose {
    pub direction: Direction,
    pub progress: u8,
    /// Levels gained by the whole hop.
    pub climb: i32,
}

impl Pose {
    /// On a cell's centre, facing right.
    pub const STANDING: Self = Self {
        direction: Direction::PosX,
        progress: 0,
        climb: 0,
    };

    /// Every pose, in the order of [`index`](Self::index).
    pub fn all() -> Vec<Self> {
        let mut poses = Vec::new();
        for progress in 0..TICKS_PER_EDGE {
            for climb in CLIMBS {
                for direction in Direction::ALL {
                    poses.push(Self {
                        direction,
                        progress,
                        climb,
                    });
                }
            }
        }
        poses
    }

    /// A scene can hold any hop at all, so an impossible one counts as the nearest that there is.
    #[inline]
    fn index(self) -> usize {
        let progress = usize::from(self.progress.min(TICKS_PER_EDGE - 1));
        let climb = (self.climb.signum() + 1) as usize;
        (progress * CLIMBS.len() + climb) * Direction::ALL.len() + self.direction as usize
    }
}

pub struct CourierArt {
    /// By pose, each anchored on the cell that the courier is on or leaving.
    pub sprites: Vec<Sprite>,
}

impl CourierArt {
    pub fn new() -> Self {
        Self {
            sprites: Pose::all().into_iter().map(sprite).collect(),
        }
    }

    #[inline]
    pub fn sprite(&self, pose: Pose) -> &Sprite {
        &self.sprites[pose.index()]
    }
}

fn sprite(pose: Pose) -> Sprite {
    let so_far = |whole: i32| whole * i32::from(pose.progress) / i32::from(TICKS_PER_EDGE);
    let end = project(Cell::default().step(pose.direction), pose.climb);
    let feet_x = so_far(end.x);
    let feet_y = so_far(end.y);
    let faces_right = end.x > 0;
    let xs = feet_x - HALF_FIGURE..feet_x + HALF_FIGURE;
    let ys = feet_y - HEIGHT..feet_y;
    Sprite::from_fn(xs, ys, |x, y| {
        let ahead = if faces_right {
            x - feet_x
        } else {
            feet_x - 1 - x
        };
        let colour = figure_colour(ahead, y - feet_y + HEIGHT)?;
        // The figure is a flat cut-out that faces the viewer, so its leading columns enter the next
        // cell first. A pixel across is two ground units, and this is the column's centre.
        let along_hop = so_far(CELL) + 2 * ahead + 1;
        let half = if along_hop > CELL / 2 {
            Half::Second
        } else {
            Half::First
        };
        Some(Texel {
            colour,
            half,
            slot: Slot::Back,
        })
    })
}

/// The figure's colour, some pixels ahead of its feet and down from its hat.
fn figure_colour(ahead: i32, down: i32) -> Option<Rgb> {
    let row = FIGURE[down as usize];
    let at = |ahead: i32| colour(row[(HALF_FIGURE + ahead) as usize]);
    match (at(ahead), at(-1 - ahead)) {
        // Where only its mirror image has a pixel, the outline is made to match.
        (None, Some(_)) => colour(b'#'),
        (own, _) => own,
    }
}
