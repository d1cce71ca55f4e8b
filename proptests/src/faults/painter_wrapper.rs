//! A painter with hooks at which a fault edits art, frames, picks or silhouettes.

use crate::{Painter, Subject};
use rampcheck_core::*;

/// The sound painter's claim on an exact point.
type Covers<'a> = &'a dyn Fn(ExactPoint) -> Option<Claim>;

/// What a fault does at each hook. [`SOUND`] does nothing.
#[derive(Clone, Copy)]
pub struct PainterBug {
    /// Chooses the tile that is prepared for a mask.
    pub tile: Option<fn(&Profile, Exits) -> Tile>,
    /// Edits the view of every frame and pick.
    pub view: fn(&Scene, View) -> View,
    /// Edits a picture after it is painted.
    pub retouch: Option<fn(&mut Smudged, &Scene, &View)>,
    /// Edits the view of a pick alone.
    pub pick: fn(View) -> View,
    /// Stands in for `covers`, and is given the real one.
    pub covers: fn(&SceneRamp, ExactPoint, Covers) -> Option<Claim>,
}

pub const SOUND: PainterBug = PainterBug {
    tile: None,
    view: |_, view| view,
    retouch: None,
    pick: |view| view,
    covers: |_, point, real| real(point),
};

/// Colours and their owners.
#[derive(Default)]
pub struct Picture {
    pub colours: Frame,
    pub owners: Frame<Owner>,
}

impl Picture {
    fn paint(&mut self, painter: &mut dyn Painter, scene: &Scene, view: &View) {
        painter.paint(scene, view, &mut self.colours);
        painter.paint_owners(scene, view, &mut self.owners);
    }
}

pub struct Smudged {
    pub picture: Picture,
    /// How many pictures have been painted.
    pub count: u32,
    painter: Box<dyn Painter>,
    other: Picture,
    sprites: Sprites,
    bug: PainterBug,
}

impl Smudged {
    pub fn new(sound: &Subject, art: &Profile, bug: PainterBug) -> Self {
        let art = bug.tile.map_or(art.clone(), |tile| {
            Profile::from_fn(|exits| Some(tile(art, exits)))
        });
        let (picture, other) = Default::default();
        Self {
            picture,
            count: 0,
            painter: sound.painter(&art),
            other,
            sprites: Sprites::new(),
            bug,
        }
    }

    /// Paints the scene again with edited sprites, and takes that picture's pixel wherever `wins(old, new)`.
    pub fn overpaint(
        &mut self,
        scene: &Scene,
        view: &View,
        edit: impl Fn(&mut Sprites),
        wins: impl Fn(Owner, Owner) -> bool,
    ) {
        self.sprites.ramps.clone_from(&scene.sprites.ramps);
        self.sprites.faces.clone_from(&scene.sprites.faces);
        self.sprites.couriers.clone_from(&scene.sprites.couriers);
        edit(&mut self.sprites);
        self.other.paint(
            &mut *self.painter,
            &Scene {
                sprites: &self.sprites,
                ..*scene
            },
            view,
        );
        for (at, owner) in self.other.owners.enumerate() {
            if wins(self.picture.owners[at], owner) {
                (self.picture.colours[at], self.picture.owners[at]) =
                    (self.other.colours[at], owner);
            }
        }
    }

    /// Gives each pixel `colour(place, owners, old colour)`.
    pub fn recolour(&mut self, colour: impl Fn(ScreenPixel, &Frame<Owner>, Rgb) -> Rgb) {
        let Picture { colours, owners } = &mut self.picture;
        owners
            .enumerate()
            .for_each(|(at, _)| colours[at] = colour(at, owners, colours[at]));
    }

    fn retouched(&mut self, scene: &Scene, view: &View) -> Option<&Picture> {
        let retouch = self.bug.retouch?;
        self.picture.paint(&mut *self.painter, scene, view);
        self.count += 1;
        retouch(self, scene, view);
        Some(&self.picture)
    }
}

fn copy<P: Copy + Default>(from: &Frame<P>, to: &mut Frame<P>) {
    to.resize(from.size());
    to.pixels_mut().copy_from_slice(from.pixels());
}

impl Painter for Smudged {
    fn prepare(profile: &Profile) -> Self {
        Self::new(&Subject::default(), profile, SOUND)
    }

    fn paint(&mut self, scene: &Scene, view: &View, frame: &mut Frame) {
        let view = &(self.bug.view)(scene, *view);
        match self.retouched(scene, view) {
            Some(picture) => copy(&picture.colours, frame),
            None => self.painter.paint(scene, view, frame),
        }
    }

    fn paint_owners(&mut self, scene: &Scene, view: &View, frame: &mut Frame<Owner>) {
        let view = &(self.bug.view)(scene, *view);
        match self.retouched(scene, view) {
            Some(picture) => copy(&picture.owners, frame),
            None => self.painter.paint_owners(scene, view, frame),
        }
    }

    fn pick(&mut self, scene: &Scene, view: &View, at: ScreenPixel) -> Owner {
        self.painter
            .pick(scene, &(self.bug.pick)((self.bug.view)(scene, *view)), at)
    }

    fn covers(&self, ramp: &SceneRamp, turn: Turn, point: ExactPoint) -> Option<Claim> {
        (self.bug.covers)(ramp, point, &|point| self.painter.covers(ramp, turn, point))
    }
}
