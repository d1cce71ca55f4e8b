//! The game as it is played: steps in, a world and its topology kept in line.

use crate::{
    Cell, Drag, Gesture, Link, Pointer, RAMP_COST, RampId, Refusal, SaveError, Step, Tool,
    Topology, World,
};
use std::sync::Arc;

/// What releasing a preview would do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PreviewStatus {
    /// It would buy this link.
    Affordable(Link),
    /// Only its price stands in the way. It is drawn all the same.
    Unaffordable(Link),
    /// It breaks a rule, and is not drawn.
    Refused(Refusal),
}

impl PreviewStatus {
    /// The link, unless the preview is refused.
    pub fn link(&self) -> Option<Link> {
        match *self {
            Self::Affordable(link) | Self::Unaffordable(link) => Some(link),
            Self::Refused(_) => None,
        }
    }
}

/// A ramp that is being dragged out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// Where the drag began.
    pub from: Cell,
    /// Where it is now.
    pub to: Cell,
    /// What a release would do, as of the latest step.
    pub status: PreviewStatus,
}

/// Counters that move when work is done, so that callers can tell when none was.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revisions {
    /// Commands and loads that the world accepted.
    pub world: u64,
    /// Routes searched for since the world was made or loaded.
    pub routes: u64,
    /// Updates to the masks.
    pub topology: u64,
}

/// A world, with the preview, masks and save slot that go with playing it.
#[derive(Clone, Debug)]
pub struct Sandbox {
    world: World,
    topology: Topology,
    preview: Option<Preview>,
    pointer: Pointer,
    save_slot: Option<Arc<Vec<u8>>>,
    revisions: Revisions,
}

impl Sandbox {
    /// Starts to play `world`.
    pub fn new(world: World) -> Self {
        Self {
            topology: topology_of(&world),
            world,
            preview: None,
            pointer: Pointer::default(),
            save_slot: None,
            revisions: Revisions::default(),
        }
    }

    /// The world as it stands.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Which ramps join.
    pub fn topology(&self) -> &Topology {
        &self.topology
    }

    /// The preview, refused or not.
    pub fn preview(&self) -> Option<&Preview> {
        self.preview.as_ref()
    }

    /// The drag under way.
    pub fn drag(&self) -> Option<Drag> {
        self.pointer.drag()
    }

    /// The tool that the next press takes.
    pub fn tool(&self) -> Tool {
        self.pointer.tool()
    }

    /// How much work has been done.
    pub fn revisions(&self) -> Revisions {
        Revisions {
            routes: self.world.route_searches(),
            ..self.revisions
        }
    }

    /// Plays one step. A refusal leaves the world as it was.
    pub fn apply(&mut self, step: Step) -> Result<(), Refusal> {
        match step {
            Step::Road { from, to } => {
                let repaired = self.world.build_road(from, to)?;
                self.world_changed(repaired);
            }
            Step::Ramp { from, to } => {
                let built = self.world.build_ramp(from, to)?;
                self.world_changed([built]);
            }
            Step::Courier { from, to } => {
                self.world.add_courier(from, to)?;
                self.world_changed([]);
            }
            Step::Remove { at } => {
                let broken = self.world.remove_road(at)?;
                self.world_changed(broken);
            }
            Step::Tick { count } => {
                self.world.tick(count);
                self.world_changed([]);
            }
            Step::Preview { from, to } => {
                let preview = self.judge(from, to);
                self.show(Some(preview.clone()));
                if let PreviewStatus::Refused(reason) = preview.status {
                    return Err(reason);
                }
            }
            Step::Release => {
                let &Preview { from, to, .. } = self.preview().ok_or(Refusal::NoPreview)?;
                self.show(None);
                self.apply(Step::Ramp { from, to })?;
            }
            Step::Gesture(gesture) => {
                if let Some(step) = self.pointer.follow(gesture) {
                    self.apply(step)?;
                }
            }
            Step::Cancel => self.show(None),
            Step::Save => self.save_slot = Some(self.world.save().into()),
            Step::Load => {
                let bytes = self.save_slot.clone().ok_or(Refusal::NoSave)?;
                self.load(&bytes)
                    .map_err(|error| Refusal::BadSave(error.into()))?;
            }
        }
        Ok(())
    }

    /// Replaces the world with a saved one and ends the preview and the drag. On an error nothing
    /// changes.
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), SaveError> {
        self.world = World::load(bytes)?;
        self.topology = topology_of(&self.world);
        self.preview = None;
        self.pointer.follow(Gesture::CancelDrag);
        self.revisions.world += 1;
        self.revisions.topology += 1;
        Ok(())
    }

    /// Brings the masks and the preview in line, after these ramps were built, broken or repaired.
    fn world_changed(&mut self, ramps: impl IntoIterator<Item = RampId>) {
        self.revisions.world += 1;
        for id in ramps {
            let ramp = self.world.ramps()[usize::from(id.0)];
            self.topology.set_eligible(ramp.link, !ramp.broken);
            self.revisions.topology += 1;
        }
        // New funds or roads may change what a release would do.
        if let Some(Preview { from, to, .. }) = self.preview {
            self.show(Some(self.judge(from, to)));
        }
    }

    /// The preview of a ramp between two cells, as the world stands.
    fn judge(&self, from: Cell, to: Cell) -> Preview {
        let status = match self.world.plan_ramp(from, to) {
            Ok(link) if self.world.funds() >= RAMP_COST => PreviewStatus::Affordable(link),
            Ok(link) => PreviewStatus::Unaffordable(link),
            Err(reason) => PreviewStatus::Refused(reason),
        };
        Preview { from, to, status }
    }

    /// Replaces the preview, and touches the masks only if what is drawn has changed.
    fn show(&mut self, preview: Option<Preview>) {
        self.preview = preview;
        let accepted = self.preview().and_then(|preview| preview.status.link());
        if accepted != self.topology.preview() {
            self.topology.set_preview(accepted);
            self.revisions.topology += 1;
        }
    }
}

/// The topology of a world's unbroken ramps.
fn topology_of(world: &World) -> Topology {
    let unbroken = world.ramps().iter().filter(|ramp| !ramp.broken);
    Topology::new(unbroken.map(|ramp| ramp.link))
}
