//! From a [`Scenario`] to files that read back equal.

use super::document::{FORMAT, quoted};
use super::scenario::{map, recipe, steps, view};
use super::write::Output;
use super::{FileError, FileKind, Memory, profile};
use crate::scenario::{Camera, DEFAULT_FUNDS, Scenario};
use rampcheck_core::Profile;
use std::fs;
use std::path::{Path, PathBuf};

/// A scenario's text, and the files that it names.
pub struct Bundle {
    /// The text.
    pub text: String,
    /// Saves, profiles and earlier scenarios, by the paths that the text gives.
    pub attachments: Memory,
    name: PathBuf,
}

impl Bundle {
    /// The files of a scenario that is to be called `name`.toml.
    pub fn new(scenario: &Scenario, name: &str) -> Self {
        let mut printer = Printer::default();
        Self {
            text: printer.scenario(scenario, name),
            attachments: printer.attachments,
            name: format!("{name}.toml").into(),
        }
    }

    /// All the files, the scenario among them, as a folder that a reader can be given.
    pub fn into_memory(self) -> Memory {
        let mut folder = self.attachments;
        folder.insert(self.name, self.text);
        folder
    }

    /// Whether [`write`](Self::write) would find nothing in its way in `folder`.
    pub fn fits(&self, folder: &Path) -> bool {
        self.files(folder)
            .all(|(path, bytes)| claim(&path, bytes).is_ok())
    }

    /// Writes all the files into `folder`, making it if need be. Returns the scenario's path.
    ///
    /// A case is a record, and may have been edited, so no file with other contents is replaced.
    /// If one is in the way, nothing is written.
    pub fn write(&self, folder: &Path) -> Result<PathBuf, FileError> {
        for (path, bytes) in self.files(folder) {
            claim(&path, bytes)?;
        }
        for (path, bytes) in self.files(folder) {
            let parent = path.parent().unwrap_or(folder);
            fs::create_dir_all(parent).map_err(FileError::at(parent))?;
            claim(&path, bytes)?.write(bytes)?;
        }
        Ok(folder.join(&self.name))
    }

    /// The scenario comes last, so that it never names a file that is missing.
    fn files(&self, folder: &Path) -> impl Iterator<Item = (PathBuf, &[u8])> {
        let scenario = (folder.join(&self.name), self.text.as_bytes());
        let attachments = self.attachments.0.iter();
        attachments
            .map(move |(name, bytes)| (folder.join(name), bytes.as_slice()))
            .chain([scenario])
    }
}

fn claim<'a>(path: &'a Path, bytes: &[u8]) -> Result<Output<'a>, FileError> {
    let kind = FileKind::of(path)
        .ok_or_else(|| FileError::new(path, "this is no kind of file that rampcheck writes"))?;
    Output::claim(path, kind, |old| old == bytes)
}

/// Prints scenarios, and gathers what can't be said in their text.
#[derive(Default)]
struct Printer {
    attachments: Memory,
    attached_art: Vec<AttachedArt>,
}

struct AttachedArt {
    art: Profile,
    manifest: String,
}

impl Printer {
    fn scenario(&mut self, scenario: &Scenario, name: &str) -> String {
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
        text += &map_lines.unwrap_or_else(|| self.attach_start(scenario, name));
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

    /// Returns the key `earlier`.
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
