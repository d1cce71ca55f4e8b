//! Road profiles: a manifest, and the tiles that it names.

mod tile;

use super::document::{Document, FORMAT, Value};
use super::png::{encode_rgba, read_png};
use super::{FileError, Memory, Reader};
use rampcheck_core::{Exits, Profile, Tile};
use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use tile::Diamond;

const MAX_MANIFEST_BYTES: u64 = 1 << 20;

impl Reader<'_> {
    /// Reads a road profile. A tile of the wrong size is left out, and listed in
    /// [`unfit`](Self::unfit). Art of which no pixel can be seen is refused.
    pub fn profile(&mut self, path: &Path) -> Result<Profile, FileError> {
        let document = Document::read(self.folder, path, MAX_MANIFEST_BYTES, "a profile")?;
        let tree = document.parse()?;
        let top = tree.top()?;
        top.allow_only(&["format", "diamond", "tiles"])?;
        let diamond = top.optional("diamond", read_diamond)?;
        let tiles = top.require("tiles")?.table("{ 0x5 = \"a.png\" }")?;
        let entries = tiles.entries();
        if entries.is_empty() {
            return Err(FileError::new(path, "[tiles] names no tile"));
        }

        // Several masks may share an image, which is then decoded and reported once.
        let mut by_file = BTreeMap::new();
        let mut by_mask = BTreeMap::new();
        for entry in entries {
            let name = entry.value;
            let exits = parse_mask(entry.key).map_err(|cause| name.error_with_hint(&cause))?;
            let true_name = name.locate(self.true_name(&document, name.text()?))?;
            if !by_file.contains_key(&true_name) {
                by_file.insert(true_name.clone(), self.tile(name, diamond)?);
            }
            if by_mask.contains_key(&exits) {
                return Err(name.error(format!("mask {} is given twice", mask_name(exits))));
            }
            by_mask.insert(exits, by_file[&true_name].clone());
        }
        let profile = Profile::from_fn(|exits| by_mask.get(&exits).cloned().flatten());
        self.check_visible(path, &profile)?;
        Ok(profile)
    }

    /// The tile in the image that `name` names, unless it has the wrong size.
    fn tile(&mut self, name: Value, diamond: Option<Diamond>) -> Result<Option<Tile>, FileError> {
        let image = name.locate(read_png(self.folder, &name.path()?))?;
        match tile::from_image(image.into_rgba8(), diamond) {
            Ok(tile) => Ok(Some(tile)),
            Err(misfit) => {
                let cause = format!("{} {misfit}", name.text()?);
                self.unfit.push(name.error(cause));
                Ok(None)
            }
        }
    }

    /// Where a tile's name leads. A manifest may come from a stranger, so it can't name a file
    /// outside its own folder.
    fn true_name(&self, manifest: &Document, name: &str) -> Result<PathBuf, String> {
        if name.is_empty() {
            let cause = "this tile names no file; to use the built-in one, leave its mask out";
            return Err(cause.into());
        }
        let outside = || format!("{name} leaves the profile's folder");
        if climbs_out(name) {
            return Err(outside());
        }
        let resolve = |relative| {
            let resolved = self.folder.resolve(&manifest.beside(relative));
            resolved.map_err(|cause| format!("{name}: {cause}"))
        };
        let true_name = resolve(name)?;
        if !true_name.starts_with(resolve("")?) {
            return Err(outside());
        }
        Ok(true_name)
    }

    /// Art that shows nothing would pass every check. One clear tile among others may be meant.
    fn check_visible(&mut self, path: &Path, profile: &Profile) -> Result<(), FileError> {
        let mut clear_masks = Vec::new();
        let mut any_shows = false;
        for exits in Exits::all() {
            match profile.tile(exits) {
                Some(tile) if tile::is_clear(tile) => clear_masks.push(mask_name(exits)),
                Some(_) => any_shows = true,
                None => {}
            }
        }
        if clear_masks.is_empty() {
            return Ok(());
        }
        if !any_shows {
            let cause = "the tiles are wholly transparent; a pixel shows from alpha 128 up";
            return Err(FileError::new(path, cause));
        }
        let masks = clear_masks.join(", ");
        self.note(path, &format!("the art for {masks} is wholly transparent"));
        Ok(())
    }
}

/// Whether a relative path leaves its folder by its text alone, whatever links there are.
fn climbs_out(relative: &str) -> bool {
    let mut depth = 0;
    for part in Path::new(&relative.replace('\\', "/")).components() {
        match part {
            Component::Normal(_) => depth += 1,
            Component::CurDir => {}
            Component::ParentDir if depth > 0 => depth -= 1,
            Component::ParentDir | Component::RootDir | Component::Prefix(_) => return true,
        }
    }
    false
}

fn read_diamond(value: Value) -> Result<Diamond, FileError> {
    let shape = "[left, top, width, height]";
    let [left, top, width, height] = value.integers(shape, 0..=u32::from(u16::MAX))?;
    if width == 0 || height == 0 {
        return Err(value.error(format!("`diamond` is {shape}, and neither size is 0")));
    }
    Ok(Diamond {
        left,
        top,
        width,
        height,
    })
}

fn mask_name(exits: Exits) -> String {
    format!("{:#x}", exits.bits())
}

fn parse_mask(key: &str) -> Result<Exits, String> {
    let known = Exits::all().find(|&exits| key.eq_ignore_ascii_case(&mask_name(exits)));
    known.ok_or_else(|| format!("`{key}` is not a mask; masks run from 0x0 to 0xf"))
}

/// Adds a profile's files to `files`, under `folder`, and returns the path of its manifest.
pub(super) fn attach(profile: &Profile, folder: &str, files: &mut Memory) -> String {
    let mut manifest = format!("format = {FORMAT}\n\n[tiles]\n");
    for exits in Exits::all() {
        if let Some(tile) = profile.tile(exits) {
            let name = format!("{:x}.png", exits.bits());
            manifest += &format!("{} = \"{name}\"\n", mask_name(exits));
            files.insert(
                format!("{folder}/{name}"),
                encode_rgba(&tile::to_image(tile)),
            );
        }
    }
    let path = format!("{folder}/profile.toml");
    files.insert(&path, manifest);
    path
}
