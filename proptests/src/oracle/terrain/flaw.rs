//! What the terrain oracles report.

use super::sample::Sample;
use rampcheck_core::Cell;
use rampcheck_core::terrain::Recipe;

/// Something that a generator got wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// What is wrong.
    pub sentence: String,
    /// Where it is wrong, on the maps of `arms`. These may reach beyond the recipe that was
    /// checked.
    pub cells: Vec<Cell>,
    /// One or two recipes whose maps, side by side, show the flaw.
    pub arms: Vec<LabelledRecipe>,
}

/// A recipe, and the caption of its map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LabelledRecipe {
    pub label: String,
    pub recipe: Recipe,
}

/// A flaw that is at no cell in particular.
pub fn flaw(sentence: String, shown: &[&Sample]) -> Flaw {
    let arm = |sample: &&Sample| LabelledRecipe {
        label: sample.label.clone(),
        recipe: sample.recipe,
    };
    Flaw {
        sentence,
        cells: Vec::new(),
        arms: shown.iter().map(arm).collect(),
    }
}

/// Fails if there are any offending cells.
pub fn forbid(
    mut cells: Vec<Cell>,
    shown: &[&Sample],
    sentence: impl FnOnce() -> String,
) -> Result<(), Flaw> {
    if cells.is_empty() {
        return Ok(());
    }
    cells.sort_unstable_by_key(|cell| (cell.y, cell.x));
    cells.dedup();
    Err(Flaw {
        cells,
        ..flaw(sentence(), shown)
    })
}
