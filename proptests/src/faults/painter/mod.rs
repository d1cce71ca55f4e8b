//! A painter with hooks at which a fault edits art, frames, picks or silhouettes.

pub mod art;
pub mod coverage;
pub mod frames;
pub mod placement;

use super::Bug;
use crate::oracle::picture::Textures;
use crate::subject::{Painter, Subject};
use rampcheck_core::art::Pieces;
use rampcheck_core::{
    Claim, ExactPoint, Exits, Frame, Owner, Profile, Rgb, Scene, SceneRamp, ScreenPixel, Size,
    Sprites, Tile, Turn, View, Zoom,
};

/// The sound painter's claim on an exact point.
type Covers<'a> = &'a dyn Fn(ExactPoint) -> Option<Claim>;

/// What a fault does at each hook. [`SOUND`] does nothing.
#[derive(Clone, Copy)]
pub struct PainterBug {
    /// Chooses the tile that is prepared for a mask.
    tile: Option<fn(&Profile, Exits) -> Tile>,
    /// Edits the pieces of art that the painter says it uses.
    pub art: Option<fn(&mut Textures)>,
    /// Edits the view of every frame and pick.
    view: fn(&Scene, View) -> View,
    /// Edits a picture after it is painted.
    retouch: Option<fn(&mut FaultyPainter, &Scene, &View)>,
    /// Edits the first row of a strip.
    first_row: fn(u32) -> u32,
    /// Edits the view of a pick alone.
    pick: fn(View) -> View,
    /// Stands in for `covers`, and is given the real one.
    covers: fn(&SceneRamp, ExactPoint, Covers) -> Option<Claim>,
}

const SOUND: PainterBug = PainterBug {
    tile: None,
    art: None,
    view: |_, view| view,
    retouch: None,
    first_row: |row| row,
    pick: |view| view,
    covers: |_, point, real| real(point),
};

const fn retouching(retouch: fn(&mut FaultyPainter, &Scene, &View)) -> Bug {
    Bug::Painter(PainterBug {
        retouch: Some(retouch),
        ..SOUND
    })
}

fn is_ramp(owner: Owner) -> bool {
    matches!(owner, Owner::Ramp { .. })
}

/// Colours and their owners.
#[derive(Default)]
struct Painting {
    colours: Frame,
    owners: Frame<Owner>,
}

impl Painting {
    fn paint(&mut self, painter: &mut dyn Painter, scene: &Scene, view: &View) {
        painter.paint(scene, view, &mut self.colours);
        painter.paint_owners(scene, view, &mut self.owners);
    }
}

/// A painter with a bug. It keeps its buffers, so that only `frame-allocates` allocates.
pub struct FaultyPainter {
    painting: Painting,
    frames_painted: u32,
    /// The width of the widest frame so far.
    widest: u32,
    sound: Box<dyn Painter>,
    spare: Painting,
    sprites: Sprites,
    bug: PainterBug,
}

impl FaultyPainter {
    pub fn new(sound: &Subject, art: &Profile, bug: PainterBug) -> Self {
        let art = match bug.tile {
            Some(tile) => Profile::from_fn(|exits| Some(tile(art, exits))),
            None => art.clone(),
        };
        Self {
            painting: Painting::default(),
            frames_painted: 0,
            widest: 0,
            sound: sound.painter(&art),
            spare: Painting::default(),
            sprites: Sprites::default(),
            bug,
        }
    }

    /// Paints the scene again with edited sprites, and takes that picture's pixel wherever
    /// `wins(old, new)`.
    fn overpaint(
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
        let edited = Scene {
            sprites: &self.sprites,
            ..*scene
        };
        self.spare.paint(&mut *self.sound, &edited, view);
        for (at, owner) in self.spare.owners.enumerate() {
            if wins(self.painting.owners[at], owner) {
                self.painting.colours[at] = self.spare.colours[at];
                self.painting.owners[at] = owner;
            }
        }
    }

    /// Edits the colour of each pixel that `is_hit`.
    fn recolour(&mut self, is_hit: impl Fn(ScreenPixel, Owner) -> bool, edit: impl Fn(Rgb) -> Rgb) {
        let Painting { colours, owners } = &mut self.painting;
        for (at, owner) in owners.enumerate() {
            if is_hit(at, owner) {
                colours[at] = edit(colours[at]);
            }
        }
    }

    /// The picture, if the bug retouches pictures.
    fn retouched(&mut self, scene: &Scene, view: &View) -> Option<&Painting> {
        let retouch = self.bug.retouch?;
        self.painting.paint(&mut *self.sound, scene, view);
        self.frames_painted += 1;
        retouch(self, scene, view);
        Some(&self.painting)
    }
}

fn copy<P: Copy + Default>(from: &Frame<P>, to: &mut Frame<P>) {
    to.resize(from.size());
    to.pixels_mut().copy_from_slice(from.pixels());
}

impl Painter for FaultyPainter {
    fn prepare(profile: &Profile) -> Self {
        Self::new(&Subject::default(), profile, SOUND)
    }

    fn paint(&mut self, scene: &Scene, view: &View, frame: &mut Frame) {
        let view = &(self.bug.view)(scene, *view);
        match self.retouched(scene, view) {
            Some(painting) => copy(&painting.colours, frame),
            None => self.sound.paint(scene, view, frame),
        }
    }

    fn paint_owners(&mut self, scene: &Scene, view: &View, frame: &mut Frame<Owner>) {
        let view = &(self.bug.view)(scene, *view);
        match self.retouched(scene, view) {
            Some(painting) => copy(&painting.owners, frame),
            None => self.sound.paint_owners(scene, view, frame),
        }
    }

    fn paint_rows(
        &mut self,
        scene: &Scene,
        view: &View,
        first_row: u32,
        pixels: &mut [Rgb],
    ) -> bool {
        let view = &(self.bug.view)(scene, *view);
        let first_row = (self.bug.first_row)(first_row);
        let Some(painting) = self.retouched(scene, view) else {
            return self.sound.paint_rows(scene, view, first_row, pixels);
        };
        let first = (first_row * view.size.width()) as usize;
        pixels.copy_from_slice(&painting.colours.pixels()[first..][..pixels.len()]);
        true
    }

    fn pick(&mut self, scene: &Scene, view: &View, at: ScreenPixel) -> Owner {
        let view = (self.bug.pick)((self.bug.view)(scene, *view));
        let one_pixel = View {
            size: Size::PIXEL,
            corner: view.world_pixel(at),
            zoom: Zoom::NATIVE,
            ..view
        };
        match self.retouched(scene, &one_pixel) {
            Some(painting) => painting.owners.pixels()[0],
            None => self.sound.pick(scene, &view, at),
        }
    }

    fn covers(&self, ramp: &SceneRamp, turn: Turn, point: ExactPoint) -> Option<Claim> {
        (self.bug.covers)(ramp, point, &|point| self.sound.covers(ramp, turn, point))
    }

    fn pieces(&self) -> Option<Pieces> {
        self.sound.pieces()
    }
}
