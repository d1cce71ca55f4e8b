//! The three seams through which invariants see what they check: a game, a painter and a terrain function.

use crate::oracle::Silhouettes;
use crate::oracle::terrain::Generated;
use rampcheck_core::terrain::Recipe;
use rampcheck_core::{self as core, *};
use std::sync::{Arc, OnceLock};

/// A game being played. [`Sandbox`] is the real one, and documents each method.
pub trait Game {
    /// Plays one step.
    fn apply(&mut self, step: Step) -> Result<(), Refusal>;
    /// The world as it stands.
    fn world(&self) -> &World;
    /// The masks of a built link.
    fn masks(&self, link: Link) -> Masks;
    /// The preview, refused or not.
    fn preview(&self) -> Option<&Preview>;
    /// What a view shows.
    fn scene<'a>(&'a self, view: &View, sprites: &'a mut Sprites) -> Scene<'a>;
    /// The bytes of a save.
    fn save(&self) -> Vec<u8>;
    /// Replaces the world with a saved one.
    fn load(&mut self, bytes: &[u8]) -> Result<(), SaveError>;
    /// How much work has been done.
    fn revisions(&self) -> Revisions;
    /// An independent copy, caches and all.
    fn fork(&self) -> Box<dyn Game>;
}

/// Something that paints scenes. To verify a painter of your own, implement this alone.
pub trait Painter {
    /// Makes all art ready. The suite reuses the result for many frames.
    fn prepare(profile: &Profile) -> Self
    where
        Self: Sized;
    /// Paints colours, after giving the frame the view's size.
    fn paint(&mut self, scene: &Scene, view: &View, frame: &mut Frame);
    /// Paints each pixel's owner, after giving the frame the view's size.
    fn paint_owners(&mut self, scene: &Scene, view: &View, frame: &mut Frame<Owner>);
    /// What painted one pixel.
    fn pick(&mut self, scene: &Scene, view: &View, at: ScreenPixel) -> Owner;
    /// Whether a ramp's silhouette covers an exact point, whatever may hide it.
    fn covers(&self, ramp: &SceneRamp, turn: Turn, point: ExactPoint) -> Option<Claim>;
    /// A number that moves whenever art is made after `prepare`. Art that is immutable needs none.
    fn art_revision(&self) -> u64 {
        0
    }
}

impl Game for Sandbox {
    fn apply(&mut self, step: Step) -> Result<(), Refusal> {
        self.apply(step)
    }
    fn world(&self) -> &World {
        self.world()
    }
    fn masks(&self, link: Link) -> Masks {
        self.topology().masks(link)
    }
    fn preview(&self) -> Option<&Preview> {
        self.preview()
    }
    fn scene<'a>(&'a self, view: &View, sprites: &'a mut Sprites) -> Scene<'a> {
        self.scene(view, sprites)
    }
    fn save(&self) -> Vec<u8> {
        self.world().save()
    }
    fn load(&mut self, bytes: &[u8]) -> Result<(), SaveError> {
        self.load(bytes)
    }
    fn revisions(&self) -> Revisions {
        self.revisions()
    }
    fn fork(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }
}

impl Painter for core::Painter {
    fn prepare(profile: &Profile) -> Self {
        Self::new(profile)
    }
    fn paint(&mut self, scene: &Scene, view: &View, frame: &mut Frame) {
        self.paint(scene, view, frame);
    }
    fn paint_owners(&mut self, scene: &Scene, view: &View, frame: &mut Frame<Owner>) {
        self.paint_owners(scene, view, frame);
    }
    fn pick(&mut self, scene: &Scene, view: &View, at: ScreenPixel) -> Owner {
        self.pick(scene, view, at)
    }
    fn covers(&self, ramp: &SceneRamp, turn: Turn, point: ExactPoint) -> Option<Claim> {
        ramp.covers(turn, point)
    }
}

/// Runs its argument and returns how many allocations that made on this thread.
pub type AllocationCounter = fn(&mut dyn FnMut()) -> u64;

type GameFn = dyn Fn(World) -> Box<dyn Game> + Send + Sync;
type PainterFn = dyn Fn(&Profile) -> Box<dyn Painter> + Send + Sync;
type TerrainFn = dyn Fn(&Recipe) -> Generated + Send + Sync;

/// What is being checked. The default is rampcheck's own core.
#[derive(Clone)]
pub struct Subject {
    game: Arc<GameFn>,
    painter: Arc<PainterFn>,
    terrain: Arc<TerrainFn>,
    pub(crate) allocations: Option<AllocationCounter>,
    silhouettes: Arc<OnceLock<Silhouettes>>,
}

impl Default for Subject {
    fn default() -> Self {
        Self {
            game: Arc::new(|world| Box::new(Sandbox::new(world))),
            painter: Arc::new(|profile| Box::new(core::Painter::new(profile))),
            terrain: Arc::new(Generated::by_core),
            allocations: None,
            silhouettes: Arc::default(),
        }
    }
}

impl Subject {
    /// The subject with another game.
    pub fn with_game(self, start: impl Fn(World) -> Box<dyn Game> + Send + Sync + 'static) -> Self {
        Self {
            game: Arc::new(start),
            ..self
        }
    }

    /// The subject with another painter.
    pub fn with_painter<P: Painter + 'static>(self) -> Self {
        self.with_painter_fn(|profile| Box::new(P::prepare(profile)))
    }

    pub(crate) fn with_painter_fn(
        self,
        prepare: impl Fn(&Profile) -> Box<dyn Painter> + Send + Sync + 'static,
    ) -> Self {
        Self {
            painter: Arc::new(prepare),
            silhouettes: Arc::default(),
            ..self
        }
    }

    /// The subject with another terrain generator.
    pub fn with_terrain(
        self,
        generate: impl Fn(&Recipe) -> Generated + Send + Sync + 'static,
    ) -> Self {
        Self {
            terrain: Arc::new(generate),
            ..self
        }
    }

    /// Lets `pure-frames` count allocations. Only an executable can install the allocator that this needs.
    pub fn counting_allocations(self, counter: AllocationCounter) -> Self {
        Self {
            allocations: Some(counter),
            ..self
        }
    }

    /// Starts a game on `world`.
    pub fn game(&self, world: World) -> Box<dyn Game> {
        (self.game)(world)
    }

    /// Prepares a painter.
    pub fn painter(&self, profile: &Profile) -> Box<dyn Painter> {
        (self.painter)(profile)
    }

    /// Generates terrain.
    pub fn terrain(&self, recipe: &Recipe) -> Generated {
        (self.terrain)(recipe)
    }

    pub(crate) fn silhouettes(&self) -> &Silhouettes {
        self.silhouettes
            .get_or_init(|| Silhouettes::measure(&mut *self.painter(&Profile::default())))
    }
}
