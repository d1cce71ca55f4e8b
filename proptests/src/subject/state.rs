//! The core's game, as a check or a window sees it.

use rampcheck_core::{
    Drag, Link, Masks, Preview, Refusal, Revisions, Sandbox, SaveError, Scene, Sprites, Step, Tool,
    View, World,
};

/// What a [`Sandbox`] does, so that a planted fault can stand in for one.
pub(crate) trait Simulation {
    fn sandbox(&self) -> &Sandbox;
    fn apply(&mut self, step: Step) -> Result<(), Refusal>;
    fn masks(&self, link: Link) -> Masks;
    fn scene<'a>(&'a self, view: &View, sprites: &'a mut Sprites) -> Scene<'a>;
    fn save(&self) -> Vec<u8>;
    fn load(&mut self, bytes: &[u8]) -> Result<(), SaveError>;
    fn duplicate(&self) -> Box<dyn Simulation>;
}

impl Simulation for Sandbox {
    fn sandbox(&self) -> &Sandbox {
        self
    }

    fn apply(&mut self, step: Step) -> Result<(), Refusal> {
        self.apply(step)
    }

    fn masks(&self, link: Link) -> Masks {
        self.topology().masks(link)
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

    fn duplicate(&self) -> Box<dyn Simulation> {
        Box::new(self.clone())
    }
}

/// The core's game at one point of a play, with any fault that is planted in it.
pub struct State(pub(crate) Box<dyn Simulation>);

impl Clone for State {
    fn clone(&self) -> Self {
        Self(self.0.duplicate())
    }
}

impl State {
    /// Plays one step.
    pub fn apply(&mut self, step: Step) -> Result<(), Refusal> {
        self.0.apply(step)
    }

    /// The world as it stands.
    pub fn world(&self) -> &World {
        self.0.sandbox().world()
    }

    /// The masks of a built link.
    pub fn masks(&self, link: Link) -> Masks {
        self.0.masks(link)
    }

    /// The preview, refused or not.
    pub fn preview(&self) -> Option<&Preview> {
        self.0.sandbox().preview()
    }

    /// The drag under way.
    pub fn drag(&self) -> Option<Drag> {
        self.0.sandbox().drag()
    }

    /// The tool that the next press takes.
    pub fn tool(&self) -> Tool {
        self.0.sandbox().tool()
    }

    /// What a view shows.
    pub fn scene<'a>(&'a self, view: &View, sprites: &'a mut Sprites) -> Scene<'a> {
        self.0.scene(view, sprites)
    }

    /// The bytes of a save.
    pub fn save(&self) -> Vec<u8> {
        self.0.save()
    }

    /// Replaces the world with a saved one.
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), SaveError> {
        self.0.load(bytes)
    }

    /// How much work has been done.
    pub fn revisions(&self) -> Revisions {
        self.0.sandbox().revisions()
    }
}
