//! A game with hooks at which a fault edits steps, masks, scenes or saves.

use crate::Game;
use rampcheck_core::*;

/// What a fault does at each hook. [`SOUND`] does nothing.
#[derive(Clone, Copy)]
pub struct GameBug {
    /// Stands in for `apply`.
    pub step: fn(&mut Tampered, Step) -> Result<(), Refusal>,
    /// Edits a built link's masks, for callers and in scenes.
    pub masks: Option<fn(&Tampered, Link, Masks) -> Masks>,
    pub sprites: fn(&Tampered, &View, &mut Sprites),
    /// Edits what is saved.
    pub save: Option<fn(&mut Record)>,
    /// Runs after a load.
    pub loaded: fn(&mut Tampered),
}

pub const SOUND: GameBug = GameBug {
    step: Tampered::play,
    masks: None,
    sprites: |_, _, _| {},
    save: None,
    loaded: |_| {},
};

/// The stale state that a bug keeps.
#[derive(Clone, Default)]
pub struct Memory {
    pub links: Vec<Link>,
    pub loaded: bool,
    /// Shown in place of the world's roads.
    pub roads: Option<Grid<Road>>,
    slot: Option<Vec<u8>>,
}

pub struct Tampered {
    pub game: Box<dyn Game>,
    pub memory: Memory,
    bug: GameBug,
}

impl Tampered {
    pub fn new(game: Box<dyn Game>, bug: GameBug) -> Self {
        Self {
            game,
            memory: Memory::default(),
            bug,
        }
    }

    /// Plays a step faithfully, with saves and loads going through their hooks.
    pub fn play(&mut self, step: Step) -> Result<(), Refusal> {
        match step {
            Step::Save => self.memory.slot = Some(self.save()),
            Step::Load => {
                let bytes = self.memory.slot.clone().ok_or(Refusal::NoSave)?;
                self.load(&bytes)
                    .map_err(|error| Refusal::BadSave(error.into()))?;
            }
            step => self.game.apply(step)?,
        }
        Ok(())
    }

    /// Changes the world behind the rules' back, if the result is still a world. The preview goes on.
    pub fn rewrite(&mut self, edit: impl FnOnce(&mut Record)) {
        let drag = self.preview().map(|preview| Step::Preview {
            from: preview.from,
            to: preview.to,
        });
        let bytes = edited(self.world(), edit).save();
        self.game.load(&bytes).expect("a world's own save loads");
        drag.map(|step| self.game.apply(step));
    }

    /// The link of an accepted preview.
    pub fn previewed(&self) -> Option<Link> {
        self.preview()?.verdict.link()
    }
}

pub fn edited(world: &World, edit: impl FnOnce(&mut Record)) -> World {
    let mut record = world.record();
    edit(&mut record);
    World::from_record(record).unwrap_or_else(|_| world.clone())
}

impl Game for Tampered {
    fn apply(&mut self, step: Step) -> Result<(), Refusal> {
        (self.bug.step)(self, step)
    }

    fn world(&self) -> &World {
        self.game.world()
    }

    fn masks(&self, link: Link) -> Masks {
        let masks = self.game.masks(link);
        self.bug.masks.map_or(masks, |edit| edit(self, link, masks))
    }

    fn preview(&self) -> Option<&Preview> {
        self.game.preview()
    }

    fn scene<'a>(&'a self, view: &View, sprites: &'a mut Sprites) -> Scene<'a> {
        let shows_roads = self.game.scene(view, sprites).roads.is_some();
        let ramps = sprites
            .ramps
            .iter_mut()
            .map(|ramp| (ramp.link, &mut ramp.mask));
        for (link, mask) in ramps.chain(
            sprites
                .faces
                .iter_mut()
                .map(|face| (face.link, &mut face.mask)),
        ) {
            if self.bug.masks.is_some() && Some(link) != self.previewed() {
                *mask = self.masks(link).effective;
            }
        }
        (self.bug.sprites)(self, view, sprites);
        let roads = self.memory.roads.as_ref().unwrap_or(self.world().roads());
        Scene {
            map: self.world().map(),
            roads: shows_roads.then_some(roads),
            sprites,
        }
    }

    fn save(&self) -> Vec<u8> {
        self.bug.save.map_or_else(
            || self.game.save(),
            |edit| edited(self.world(), edit).save(),
        )
    }

    fn load(&mut self, bytes: &[u8]) -> Result<(), SaveError> {
        self.game.load(bytes)?;
        self.memory.loaded = true;
        (self.bug.loaded)(self);
        Ok(())
    }

    fn revisions(&self) -> Revisions {
        self.game.revisions()
    }

    fn fork(&self) -> Box<dyn Game> {
        Box::new(Self {
            game: self.game.fork(),
            memory: self.memory.clone(),
            bug: self.bug,
        })
    }
}
