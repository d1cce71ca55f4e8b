//! From a [`Scenario`] to files that read back equal.

use super::profile::profile_files;
use super::text::FORMAT;
use super::write::Output;
use super::{FileError, FileKind, Memory};
use crate::levers::{control_name, control_value};
use crate::{Camera, DEFAULT_FUNDS, Scenario};
use itertools::Itertools;
use rampcheck_core::terrain::{Control, Controls, Recipe, Terrain};
use rampcheck_core::*;
use std::fs;
use std::path::{Path, PathBuf};
use toml::Value;

/// A larger map goes beside the scenario as a save, since nobody would read its levels.
const MAX_LISTED_CELLS: usize = 64 * 64;

/// A scenario's text, and the files that it names.
pub struct Bundle {
    /// The text.
    pub text: String,
    /// A save or a profile, by the paths that the text gives.
    pub attachments: Memory,
    name: PathBuf,
}

impl Bundle {
    /// The files of a scenario that is to be called `name`.toml.
    pub fn new(scenario: &Scenario, name: &str) -> Self {
        let (start, mut attachments) = (&scenario.start, Memory::default());
        let listable = scenario.recipe.is_some() || scenario.region().area() <= MAX_LISTED_CELLS;
        let listed = listable && scenario.starts_bare();
        let mut lines = vec![format!("format = {FORMAT}")];
        if listed && start.funds() != DEFAULT_FUNDS {
            lines.push(format!("funds = {}", start.funds()));
        }
        if !scenario.art.is_empty() {
            lines.push(format!(
                "profile = {}",
                Value::from(format!("{name}-art/profile.toml"))
            ));
            let files = profile_files(&scenario.art).into_iter();
            attachments
                .0
                .extend(files.map(|(file, bytes)| (format!("{name}-art/{file}").into(), bytes)));
        }
        if !scenario.steps.is_empty() {
            let steps = scenario
                .steps
                .iter()
                .map(|&step| format!("  {},\n", step_table(step)));
            lines.push(format!("steps = [\n{}]", steps.format("")));
        }
        lines.push("\n[map]".into());
        if listed {
            lines.extend(map_lines(start.map(), scenario.recipe.as_ref()));
        } else {
            let file = format!("{name}-start.rsav");
            lines.push(format!("save = {}", Value::from(file.as_str())));
            attachments.0.insert(file.into(), start.save());
        }
        if scenario.camera != Camera::default() {
            lines.push("\n[view]".into());
            lines.extend(view_lines(scenario.camera));
        }
        Self {
            text: lines.join("\n") + "\n",
            attachments,
            name: format!("{name}.toml").into(),
        }
    }

    /// Whether [`write`](Self::write) would find nothing in its way in `folder`.
    pub fn fits(&self, folder: &Path) -> bool {
        self.files(folder)
            .all(|(path, bytes)| claim(&path, bytes).is_ok())
    }

    /// Writes all the files into `folder`, which is made if need be, and returns the scenario's path.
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

/// A step's name, and its keys with their values.
fn step_parts(step: Step) -> (&'static str, Vec<(&'static str, String)>) {
    let between = |from: Cell, to: Cell| vec![("from", from.to_string()), ("to", to.to_string())];
    match step {
        Step::Road { from, to } => ("road", between(from, to)),
        Step::Ramp { from, to } => ("ramp", between(from, to)),
        Step::Preview { from, to } => ("preview", between(from, to)),
        Step::Courier { from, to } => ("courier", between(from, to)),
        Step::Remove { at } => ("remove", vec![("at", at.to_string())]),
        Step::Tick { count } => ("tick", vec![("count", count.to_string())]),
        Step::Release => ("release", vec![]),
        Step::Cancel => ("cancel", vec![]),
        Step::Save => ("save", vec![]),
        Step::Load => ("load", vec![]),
        Step::Gesture(Gesture::Select(tool)) => (
            "tool",
            vec![("name", format!("\"{tool:?}\"").to_lowercase())],
        ),
        Step::Gesture(Gesture::Press(at)) => ("press", vec![("at", at.to_string())]),
        Step::Gesture(Gesture::Move(at)) => ("move", vec![("at", at.to_string())]),
        Step::Gesture(Gesture::LetGo) => ("let-go", vec![]),
        Step::Gesture(Gesture::CancelDrag) => ("cancel-drag", vec![]),
    }
}

fn step_table(step: Step) -> String {
    let (name, keys) = step_parts(step);
    format!(
        "{{ do = \"{name}\"{} }}",
        keys.iter()
            .map(|(key, value)| format!(", {key} = {value}"))
            .format("")
    )
}

/// A step in a few words, as in `ramp [0, 0] to [1, 0]`.
pub fn step_text(step: Step) -> String {
    let (name, keys) = step_parts(step);
    format!(
        "{name} {}",
        keys.iter().map(|(_, value)| value).format(" to ")
    )
    .trim_end()
    .into()
}

fn map_lines(map: &Map, recipe: Option<&Recipe>) -> Vec<String> {
    let region = map.region();
    let mut lines = Vec::new();
    if region.origin() != Cell::default() {
        lines.push(format!("origin = {}", region.origin()));
    }
    lines.push(recipe.map_or_else(|| levels_line(map), recipe_line));
    let generated = recipe.map(|recipe| Terrain::generate(recipe).map());
    let implied = |cell| {
        generated
            .as_ref()
            .map_or(Ground::Land, |map| map.grounds()[cell])
    };
    let listed = region
        .cells()
        .filter(|&cell| map.grounds()[cell] != implied(cell))
        .collect_vec();
    for ground in Ground::ALL {
        let cells = listed
            .iter()
            .filter(|&&cell| map.grounds()[cell] == ground)
            .join(", ");
        lines.extend((!cells.is_empty()).then(|| format!("{} = [{cells}]", ground.name())));
    }
    lines
}

fn levels_line(map: &Map) -> String {
    let rows = map.levels().values().chunks(map.region().width() as usize);
    let rows = rows.map(|row| format!("  [{}],\n", row.iter().map(|level| level.0).format(", ")));
    format!("levels = [\n{}]", rows.format(""))
}

fn recipe_line(
    &Recipe {
        seed,
        region,
        controls,
        ..
    }: &Recipe,
) -> String {
    let changed =
        Control::all().filter(|&control| controls.get(control) != Controls::default().get(control));
    let changed = changed.map(|control| {
        format!(
            ", {} = {}",
            control_name(control),
            control_value(&controls, control)
        )
    });
    let (width, height) = (region.width(), region.height());
    format!(
        "generate = {{ seed = {}, size = [{width}, {height}]{} }}",
        seed as i64,
        changed.format("")
    )
}

fn view_lines(camera: Camera) -> impl Iterator<Item = String> {
    fn line(key: &str, value: Option<impl serde::Serialize>) -> Option<String> {
        Some(format!("{key} = {}", Value::try_from(value?).ok()?))
    }
    let lines = [
        line(
            "size",
            camera.size.map(|size| [size.width(), size.height()]),
        ),
        line("zoom", camera.zoom),
        line("turn", camera.turn),
        line("layers", camera.layers),
        line("style", camera.style),
        line(
            "background",
            camera.background.map(|colour| colour.to_string()),
        ),
        line("corner", camera.corner.map(|corner| [corner.x, corner.y])),
    ];
    lines.into_iter().flatten()
}
