//! What `view` and `render` show: a file, or else a scene that is built in.

use super::Result;
use super::loader::{LoadOptions, Loader, OnUnfitTile};
use super::options::ViewOptions;
use super::subject::SubjectOptions;
use rampcheck_core::{Cell, Grid, Ground, Level, Map, Region, Step};
use rampcheck_proptests::files::{four_ramps, proof_sheet};
use rampcheck_proptests::seam::{Ability, Declaration};
use rampcheck_proptests::{Scenario, Subject};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct SceneOptions {
    /// A scenario (.toml), a save (.rsav) or a heightmap (.png) [default: the four-ramp scene, or a
    /// proof sheet of --profile]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub subject: SubjectOptions,
    #[command(flatten)]
    load: LoadOptions,
    #[command(flatten)]
    pub view: ViewOptions,
}

impl SceneOptions {
    /// What messages call it.
    pub fn name(&self) -> &Path {
        self.file.as_deref().unwrap_or(Path::new("the scene"))
    }

    pub fn loader(&self) -> Result<Loader> {
        Loader::new(&self.load, OnUnfitTile::Warn)
    }

    pub fn scenario(&self, loader: &Loader, subject: &Subject) -> Result<Scenario> {
        if let Some(path) = &self.file {
            loader.open(path)
        } else if let Some(art) = loader.art.clone() {
            Ok(Scenario {
                art,
                ..proof_sheet()
            })
        } else if subject.has_internals() {
            Ok(four_ramps())
        } else {
            two_ramps(subject.declaration())
        }
    }
}

/// A step with two joined ramps on it, or as much of that as a game can show.
fn two_ramps(declaration: &Declaration) -> Result<Scenario> {
    let width = declaration.max_width.min(4);
    let height = declaration.max_height.min(4);
    let allowed = declaration.levels_taken();
    let low = *allowed.start();
    let high = low.saturating_add(1).min(*allowed.end());
    let region = Region::new(Cell::default(), width, height)?;
    let levels = Grid::from_fn(region, |cell| Level(if cell.x < 2 { high } else { low }));
    let mut scenario = Scenario::on_map(Map::new(levels, |_| Ground::Land));
    for y in [1, 2] {
        scenario.steps.push(Step::Road {
            from: Cell::new(0, y),
            to: Cell::new(3, y),
        });
        scenario.steps.push(Step::Ramp {
            from: Cell::new(1, y),
            to: Cell::new(2, y),
        });
    }
    let can = |ability| declaration.can(ability);
    let is_declared = |step: &Step| Ability::needed_for(*step).is_some_and(can);
    scenario.steps.retain(is_declared);
    scenario.camera.zoom = Some(declaration.plainest_zoom());
    Ok(scenario)
}
