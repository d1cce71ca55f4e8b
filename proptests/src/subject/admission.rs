//! Whether a case asks only for what a game has declared.

use super::Subject;
use crate::scenario::Scenario;
use crate::seam::{Ability, Declaration};
use rampcheck_core::{Cell, Layers, Map, Step, Turn, Zoom};

impl Subject {
    /// Passes if the game can be shown playing a scenario, and otherwise says why not.
    pub fn can_show(&self, scenario: &Scenario) -> Result<(), String> {
        if scenario.foreign && !self.is_foreign() {
            let cause = "this case is a failure of another game, and says nothing about the \
                         built-in core; name that game with `--game COMMAND`";
            return Err(cause.into());
        }
        if self.has_internals() {
            return Ok(());
        }
        let declaration = self.declaration();
        for scenario in scenario.earlier.iter().chain([scenario]) {
            takes_map(declaration, scenario.start.map())?;
            takes_play(declaration, scenario)?;
            takes_view(declaration, scenario)?;
        }
        Ok(())
    }

    /// Passes if the game can be held to the invariants on a scenario, and otherwise says why not.
    pub fn can_check(&self, scenario: &Scenario) -> Result<(), String> {
        self.can_show(scenario)?;
        if self.has_internals() {
            return Ok(());
        }
        let is_courier = |step: &Step| matches!(step, Step::Courier { .. });
        if scenario.steps.iter().any(is_courier) {
            return Err("a play with couriers can't be judged from colours alone".into());
        }
        if scenario.camera.turn.unwrap_or_default() != Turn::default() {
            return Err("a turned view can't be judged from colours alone".into());
        }
        Ok(())
    }
}

fn takes_map(declaration: &Declaration, map: &Map) -> Result<(), String> {
    let region = map.region();
    let width = declaration.max_width;
    let height = declaration.max_height;
    if region.width() > width || region.height() > height {
        return Err(format!(
            "the map is {}×{}, and the game takes at most {width}×{height}",
            region.width(),
            region.height()
        ));
    }
    if region.origin() != Cell::default() && !declaration.any_origin {
        let origin = region.origin();
        return Err(format!(
            "the map's origin is {origin}, and the game takes only [0, 0]"
        ));
    }
    let lowest = map.lowest().0;
    let highest = map.highest().0;
    let levels = declaration.levels_taken();
    if !levels.contains(&lowest) || !levels.contains(&highest) {
        return Err(format!(
            "the map has levels {lowest} to {highest}, and the game takes only {} to {}",
            levels.start(),
            levels.end()
        ));
    }
    Ok(())
}

fn takes_play(declaration: &Declaration, scenario: &Scenario) -> Result<(), String> {
    if !scenario.starts_bare() {
        return Err("it starts from a save of the built-in core, which the game can't load".into());
    }
    if !scenario.art.is_empty() {
        return Err("it names road art, which only the built-in core draws".into());
    }
    for (&step, number) in scenario.steps.iter().zip(1..) {
        let lack = match Ability::needed_for(step) {
            Some(ability) if declaration.can(ability) => continue,
            Some(ability) => format!("needs a game that can `{}`", ability.name()),
            None => "is a gesture, which only the built-in core takes".into(),
        };
        return Err(format!("step {number}, `{step}`, {lack}"));
    }
    Ok(())
}

fn takes_view(declaration: &Declaration, scenario: &Scenario) -> Result<(), String> {
    let camera = scenario.camera;
    let zoom = camera.zoom.unwrap_or(Zoom::NATIVE);
    if !declaration.zooms.contains(&zoom) {
        return Err(format!("the game has no zoom of {}%", zoom.percent()));
    }
    if camera.turn.unwrap_or_default() != Turn::default() && !declaration.can(Ability::Turn) {
        return Err("the view is turned, which needs a game that can `turn`".into());
    }
    if camera.layers.unwrap_or_default() != Layers::All {
        return Err("only the built-in core has layers".into());
    }
    Ok(())
}
