//! Where a scenario's camera points, if the scenario does not say.

use super::{Subject, caught};
use crate::scenario::{Scenario, cells_of};
use itertools::Itertools;
use rampcheck_core::{Step, View};

impl Subject {
    /// A scenario's view of this game, with the defaults filled in.
    pub fn view_of(&self, scenario: &Scenario) -> View {
        let camera = scenario.camera;
        if !self.has_internals() {
            let building = scenario.steps.iter().copied().filter(may_build_a_ramp);
            let cells = building.flat_map(cells_of).collect_vec();
            let projection = &self.declaration.projection;
            return camera.view_of_cells(projection, scenario.start.map(), &cells);
        }
        if camera.corner.is_some() || !scenario.steps.iter().any(may_build_a_ramp) {
            return camera.view(&scenario.start);
        }
        let view_at_end = caught(|| {
            let (end, _) = scenario.play(self, usize::MAX);
            camera.view(end.world())
        });
        // A subject that panics is reported when the case is played, not when it is framed.
        view_at_end.unwrap_or_else(|_| camera.view(&scenario.start))
    }
}

fn may_build_a_ramp(step: &Step) -> bool {
    matches!(
        step,
        Step::Ramp { .. } | Step::Preview { .. } | Step::Gesture(_)
    )
}
