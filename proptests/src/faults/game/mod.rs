//! A game with hooks at which a fault edits steps, masks, scenes or saves.

pub mod masks;
pub mod saves;
pub mod scene;
pub mod steps;

use super::Bug;
use crate::subject::{Simulation, State};
use rampcheck_core::{
    Grid, Link, Mask, Masks, Preview, Record, Refusal, Road, Sandbox, SaveError, Scene, Sprites,
    Step, View, World,
};

/// What a game says to a step.
type StepResult = Result<(), Refusal>;

/// What a fault does at each hook. [`SOUND`] does nothing.
#[derive(Clone, Copy)]
pub struct GameBug {
    /// Stands in for `apply`.
    step: fn(&mut FaultyGame, Step) -> StepResult,
    /// Edits a built link's masks, for callers and in scenes.
    masks: Option<fn(&FaultyGame, Link, Masks) -> Masks>,
    /// Edits a scene.
    sprites: fn(&FaultyGame, &View, &mut Sprites),
    /// Edits what is saved.
    save: Option<fn(&mut Record)>,
    /// Chooses the part of a file that is loaded.
    read: fn(&[u8]) -> &[u8],
    /// Runs after a load.
    loaded: fn(&mut FaultyGame),
}

const SOUND: GameBug = GameBug {
    step: FaultyGame::play,
    masks: None,
    sprites: |_, _, _| {},
    save: None,
    read: |bytes| bytes,
    loaded: |_| {},
};

const fn stepping(step: fn(&mut FaultyGame, Step) -> StepResult) -> Bug {
    Bug::Game(GameBug { step, ..SOUND })
}

#[derive(Clone)]
pub struct FaultyGame {
    sound: State,
    /// Links about which the bug keeps something stale.
    stale_links: Vec<Link>,
    /// Shown in place of the world's roads.
    stale_roads: Option<Grid<Road>>,
    was_loaded: bool,
    slot: Option<Vec<u8>>,
    bug: GameBug,
}

impl FaultyGame {
    pub fn new(sound: State, bug: GameBug) -> Self {
        Self {
            sound,
            stale_links: Vec::new(),
            stale_roads: None,
            was_loaded: false,
            slot: None,
            bug,
        }
    }

    fn world(&self) -> &World {
        self.sound.world()
    }

    /// Plays a step faithfully, with saves and loads going through their hooks.
    fn play(&mut self, step: Step) -> StepResult {
        match step {
            Step::Save => self.slot = Some(self.save()),
            Step::Load => {
                let bytes = self.slot.clone().ok_or(Refusal::NoSave)?;
                self.load(&bytes)
                    .map_err(|error| Refusal::BadSave(error.into()))?;
            }
            step => self.sound.apply(step)?,
        }
        Ok(())
    }

    /// Changes the world behind the rules' back, if the result is still a world.
    fn rewrite(&mut self, edit: impl FnOnce(&mut Record)) {
        let rewritten = edited(self.world(), edit);
        if rewritten == *self.world() {
            return;
        }
        // The only way in is a load, and that ends the preview and the drag.
        let preview = self.sound.preview().cloned();
        let loaded = self.sound.load(&rewritten.save());
        loaded.expect("a world's own save loads");
        if let Some(Preview { from, to, .. }) = preview {
            self.sound.apply(Step::Preview { from, to }).ok();
        }
    }

    /// The link of an accepted preview.
    fn previewed(&self) -> Option<Link> {
        self.sound.preview()?.status.link()
    }
}

/// Edits the mask of each ramp, and of each cliff face that a ramp opens.
fn remask(sprites: &mut Sprites, edit: impl Fn(Link, Mask) -> Mask) {
    for ramp in &mut sprites.ramps {
        ramp.mask = edit(ramp.link, ramp.mask);
    }
    for face in &mut sprites.faces {
        face.mask = edit(face.link, face.mask);
    }
}

/// A world with its record edited, or as it was if that breaks a rule.
fn edited(world: &World, edit: impl FnOnce(&mut Record)) -> World {
    let mut record = world.record();
    edit(&mut record);
    World::from_record(record).unwrap_or_else(|_| world.clone())
}

impl Simulation for FaultyGame {
    fn sandbox(&self) -> &Sandbox {
        self.sound.0.sandbox()
    }

    fn apply(&mut self, step: Step) -> StepResult {
        (self.bug.step)(self, step)
    }

    fn masks(&self, link: Link) -> Masks {
        let masks = self.sound.masks(link);
        self.bug.masks.map_or(masks, |edit| edit(self, link, masks))
    }

    fn scene<'a>(&'a self, view: &View, sprites: &'a mut Sprites) -> Scene<'a> {
        let shows_roads = self.sound.scene(view, sprites).roads.is_some();
        if self.bug.masks.is_some() {
            remask(sprites, |link, mask| {
                if Some(link) == self.previewed() {
                    mask
                } else {
                    self.masks(link).effective
                }
            });
        }
        (self.bug.sprites)(self, view, sprites);
        let roads = self.stale_roads.as_ref().unwrap_or(self.world().roads());
        Scene {
            map: self.world().map(),
            roads: shows_roads.then_some(roads),
            sprites,
        }
    }

    fn save(&self) -> Vec<u8> {
        match self.bug.save {
            Some(edit) => edited(self.world(), edit).save(),
            None => self.sound.save(),
        }
    }

    fn load(&mut self, bytes: &[u8]) -> Result<(), SaveError> {
        self.sound.load((self.bug.read)(bytes))?;
        self.was_loaded = true;
        (self.bug.loaded)(self);
        Ok(())
    }

    fn duplicate(&self) -> Box<dyn Simulation> {
        Box::new(self.clone())
    }
}
