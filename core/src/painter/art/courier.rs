//! The courier's figure, placed for every moment of every kind of hop.

use super::Sprite;
use super::sprite::Texel;
use crate::painter::geometry::projection::{CELL, project};
use crate::{Cell, Direction, Half, Rgb, Slot, TICKS_PER_EDGE};

/// Facing right. The outline is the same facing left, and the legs are narrow enough to clear a crest.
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
    let colours = [
        (b'#', 0x201a26),
        (b'R', 0xe0483c),
        (b'r', 0xa62f30),
        (b'S', 0xf4c79c),
        (b's', 0xcf9770),
        (b'h', 0x5a3722),
        (b'B', 0x3f7fd0),
        (b'b', 0x2b569c),
        (b'W', 0xeee6d2),
        (b'P', 0xd9a85c),
        (b'p', 0xa3743a),
        (b'Y', 0xf2d04a),
        (b'T', 0x55566c),
        (b't', 0x3a3a4c),
    ];
    colours
        .iter()
        .find(|(known, _)| *known == key)
        .map(|&(_, colour)| Rgb(colour))
}

/// A hop as the view sees it.
#[derive(Clone, Copy)]
pub struct Stride {
    pub direction: Direction,
    pub progress: u8,
    /// Levels gained by the whole hop.
    pub climb: i32,
}

/// Sprites anchored on the cell that the courier is on or leaving.
pub struct Poses(pub Vec<Sprite>);

impl Poses {
    pub fn new() -> Self {
        let strides = (0..TICKS_PER_EDGE).flat_map(|progress| {
            (-1..=1).flat_map(move |climb| {
                Direction::ALL.map(|direction| Stride {
                    direction,
                    progress,
                    climb,
                })
            })
        });
        Self(strides.map(pose).collect())
    }

    pub fn pose(&self, stride: Option<Stride>) -> &Sprite {
        let Stride {
            direction,
            progress,
            climb,
        } = stride.unwrap_or(Stride {
            direction: Direction::PosX,
            progress: 0,
            climb: 0,
        });
        let moment = usize::from(progress.min(TICKS_PER_EDGE - 1));
        &self.0[(moment * 3 + (climb.signum() + 1) as usize) * 4 + direction as usize]
    }
}

fn pose(
    Stride {
        direction,
        progress,
        climb,
    }: Stride,
) -> Sprite {
    let (progress, ticks) = (i32::from(progress), i32::from(TICKS_PER_EDGE));
    let end = project(Cell::default().step(direction), climb);
    let (feet_x, feet_y) = (end.x * progress / ticks, end.y * progress / ticks);
    let (half_width, height) = (FIGURE[0].len() as i32 / 2, FIGURE.len() as i32);
    Sprite::from_fn(
        feet_x - half_width..feet_x + half_width,
        feet_y - height..feet_y,
        |x, y| {
            let (row, ahead) = (
                FIGURE[(y - feet_y + height) as usize],
                if end.x > 0 {
                    x - feet_x
                } else {
                    feet_x - 1 - x
                },
            );
            let key = |ahead: i32| row[(ahead + half_width) as usize];
            let outline = (key(-1 - ahead) != b'.').then_some(b'#');
            // The figure is a flat cut-out facing the viewer, so its leading columns enter the next cell first.
            let second = progress * CELL / ticks + 2 * ahead + 1 > CELL / 2;
            Some(Texel {
                colour: colour(key(ahead)).or_else(|| colour(outline?))?,
                half: if second { Half::Second } else { Half::First },
                slot: Slot::Back,
            })
        },
    )
}
