//! Prints a whole scenario.

use super::{map, recipe, steps, view};
use crate::files::document::{FORMAT, quoted};
use crate::files::{Memory, profile};
use crate::scenario::{Camera, DEFAULT_FUNDS, Scenario};
use rampcheck_core::Profile;

/// Prints scenarios, and gathers what can't be said in their text.
#[derive(Default)]
pub(in crate::files) struct Printer {
    pub attachments: Memory,
    attached_art: Vec<AttachedArt>,
}

struct AttachedArt {
    art: Profile,
    manifest: String,
}

impl Printer {
    /// The text of a scenario. The names of its attachments start with `name`.
    pub fn scenario(&mut self, scenario: &Scenario, name: &str) -> String {
        let map_lines = if scenario.starts_bare() {
            map::print(scenario.start.map(), scenario.recipe.as_ref())
        } else {
            None
        };

        let mut text = format!("format = {FORMAT}\n");
        if scenario.foreign {
            text += "foreign = true\n";
        }
        let funds = scenario.start.funds();
        if map_lines.is_some() && funds != DEFAULT_FUNDS {
            text += &format!("funds = {funds}\n");
        }
        if !scenario.art.is_empty() {
            let manifest = self.attach_art(&scenario.art, name);
            text += &format!("profile = {}\n", quoted(&manifest));
        }
        if !scenario.earlier.is_empty() {
            text += &self.attach_earlier(&scenario.earlier, name);
        }
        if !scenario.steps.is_empty() {
            text += &steps::print(&scenario.steps);
        }
        text += "\n[map]\n";
        match map_lines {
            Some(lines) => text += &lines,
            None => text += &self.attach_start(scenario, name),
        }
        if scenario.camera != Camera::default() {
            text += "\n[view]\n";
            text += &view::print(scenario.camera);
        }
        text
    }

    /// Returns the path of the manifest. Scenarios with the same art share one copy of it.
    fn attach_art(&mut self, art: &Profile, name: &str) -> String {
        if let Some(known) = self.attached_art.iter().find(|known| known.art == *art) {
            return known.manifest.clone();
        }
        let manifest = profile::attach(art, &format!("{name}-art"), &mut self.attachments);
        self.attached_art.push(AttachedArt {
            art: art.clone(),
            manifest: manifest.clone(),
        });
        manifest
    }

    /// Returns the line of the key `earlier`.
    fn attach_earlier(&mut self, earlier: &[Scenario], name: &str) -> String {
        let mut files = Vec::new();
        for (index, scenario) in earlier.iter().enumerate() {
            let stem = format!("{name}-earlier-{}", index + 1);
            let file = format!("{stem}.toml");
            let text = self.scenario(scenario, &stem);
            self.attachments.insert(&file, text);
            files.push(quoted(&file));
        }
        format!("earlier = [{}]\n", files.join(", "))
    }

    /// Returns the lines under `[map]`.
    fn attach_start(&mut self, scenario: &Scenario, name: &str) -> String {
        let file = format!("{name}-start.rsav");
        self.attachments.insert(&file, scenario.start.save());
        let mut lines = format!("save = {}\n", quoted(&file));
        if let Some(recipe) = &scenario.recipe {
            lines += &format!("generated_by = {}\n", recipe::print(recipe));
        }
        lines
    }
}
