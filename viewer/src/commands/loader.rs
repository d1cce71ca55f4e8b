//! Reads scenarios and road art, as the options say.

use super::Result;
use super::inputs::Inputs;
use super::parse::number;
use super::terminal::warn;
use rampcheck_core::Profile;
use rampcheck_proptests::Scenario;
use rampcheck_proptests::files::{FileError, LevelCount, Reader};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct LoadOptions {
    /// Use this road art
    #[arg(long, value_name = "FILE")]
    profile: Option<PathBuf>,
    /// Levels to cut a heightmap into, from 1 to 128
    #[arg(long, value_name = "N", default_value = "8", value_parser = number::<LevelCount>)]
    levels: LevelCount,
}

impl LoadOptions {
    /// These options as they are typed, for a command that replays a failure.
    pub fn words(&self) -> Vec<OsString> {
        let mut words = Vec::new();
        if let Some(path) = &self.profile {
            words.extend(["--profile".into(), path.into()]);
        }
        if self.levels != LevelCount::default() {
            words.extend(["--levels".into(), self.levels.to_string().into()]);
        }
        words
    }
}

/// What becomes of a tile that has the wrong size.
#[derive(Clone, Copy)]
pub enum OnUnfitTile {
    /// For checks, which must never pass on other art than was asked for.
    Refuse,
    Warn,
}

pub struct Loader {
    /// The files that have been read, which no output may replace.
    pub inputs: Inputs,
    /// The art that `--profile` names. It replaces that of every scenario.
    pub art: Option<Profile>,
    levels: LevelCount,
    on_unfit_tile: OnUnfitTile,
}

impl Loader {
    /// Reads the profile, if one is named.
    pub fn new(options: &LoadOptions, on_unfit_tile: OnUnfitTile) -> Result<Self> {
        let mut loader = Self {
            inputs: Inputs::default(),
            art: None,
            levels: options.levels,
            on_unfit_tile,
        };
        if let Some(path) = &options.profile {
            loader.art = Some(loader.read(|reader| reader.profile(path))?);
        }
        Ok(loader)
    }

    /// The scenario in a file.
    pub fn open(&self, path: &Path) -> Result<Scenario> {
        self.read(|reader| reader.open(path))
    }

    /// Reads something, and passes on what the reader has to say about it.
    fn read<T>(&self, read: impl FnOnce(&mut Reader) -> Result<T, FileError>) -> Result<T> {
        let mut reader = Reader::new(&self.inputs);
        reader.levels = self.levels;
        reader.art = self.art.clone();
        let value = read(&mut reader)?;
        for note in reader.notes {
            warn(note);
        }
        for tile in reader.unfit {
            match self.on_unfit_tile {
                OnUnfitTile::Refuse => return Err(tile.into()),
                OnUnfitTile::Warn => warn(format_args!(
                    "warning: {tile}. The built-in tile is drawn in its place."
                )),
            }
        }
        Ok(value)
    }
}
