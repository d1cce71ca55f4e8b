//! Road profiles: a manifest, and the tiles that it names.

use super::png::{encode, read_png};
use super::text::{FORMAT, Source};
use super::{FileError, Reader, read_text};
use image::imageops::{self, FilterType};
use image::{ExtendedColorType, RgbaImage};
use itertools::{Itertools, iproduct};
use rampcheck_core::{Exits, Profile, Rgb, Tile};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::{Component, Path, PathBuf};
use toml::Spanned;

const MAX_MANIFEST_BYTES: u64 = 1 << 20;
const WIDTH: u32 = (Tile::COLUMNS.end - Tile::COLUMNS.start) as u32;
const HEIGHT: u32 = (Tile::ROWS.end - Tile::ROWS.start) as u32;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    format: Option<Spanned<i64>>,
    diamond: Option<Spanned<Vec<u16>>>,
    tiles: BTreeMap<Spanned<String>, Spanned<String>>,
}

/// Left, top, width and height.
type Diamond = [u32; 4];

impl Reader<'_> {
    /// Reads a road profile. A tile of the wrong size is left out, and noted in [`unfit`](Self::unfit).
    pub fn profile(&mut self, path: &Path) -> Result<Profile, FileError> {
        let source = Source {
            path,
            text: read_text(self.folder, path, MAX_MANIFEST_BYTES, "a profile")?,
        };
        let manifest: Manifest = source.parse()?;
        source.check_format(manifest.format)?;
        if manifest.tiles.is_empty() {
            return Err(FileError::new(path, "[tiles] names no tile"));
        }
        let diamond = manifest
            .diamond
            .map(|numbers| source.convert(numbers, diamond))
            .transpose()?;
        let (mut by_file, mut by_mask) = (BTreeMap::new(), BTreeMap::new());
        for (key, file) in manifest
            .tiles
            .into_iter()
            .sorted_by_key(|(key, _)| key.span().start)
        {
            let (span, exits) = (key.span(), source.convert(key, mask)?);
            let tile = match by_file
                .entry(source.convert(file.clone(), |file| self.inside(&source, &file))?)
            {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let image = read_png(self.folder, &source.beside(file.get_ref()));
                    let fitted = fit(
                        image
                            .map_err(|error| source.error(file.span(), error))?
                            .into_rgba8(),
                        diamond,
                    );
                    let unfit = |cause| {
                        self.unfit
                            .push(source.error(file.span(), format!("{file} {cause}")))
                    };
                    new.insert(fitted.map_err(unfit).ok())
                }
            };
            if by_mask.insert(exits, tile.clone()).is_some() {
                return Err(source.error(span, format!("mask {:#x} is given twice", exits.bits())));
            }
        }
        Ok(Profile::from_fn(|exits| by_mask.remove(&exits).flatten()))
    }

    /// The true name of a tile, if it lies inside the profile's folder.
    fn inside(&self, source: &Source, file: &str) -> Result<PathBuf, String> {
        if file.is_empty() {
            return Err(
                "this tile names no file; to use the built-in one, leave its mask out".into(),
            );
        }
        let outside = || format!("{file} leaves the profile's folder");
        let depth =
            Path::new(&file.replace('\\', "/"))
                .components()
                .try_fold(0usize, |depth, part| match part {
                    Component::Normal(_) => Some(depth + 1),
                    Component::CurDir => Some(depth),
                    Component::ParentDir => depth.checked_sub(1),
                    Component::RootDir | Component::Prefix(_) => None,
                });
        depth.ok_or_else(outside)?;
        let resolve = |name| {
            self.folder
                .resolve(&source.beside(name))
                .map_err(|cause| format!("{file}: {cause}"))
        };
        let (folder, tile) = (resolve("")?, resolve(file)?);
        if tile.starts_with(folder) {
            Ok(tile)
        } else {
            Err(outside())
        }
    }
}

fn diamond(numbers: Vec<u16>) -> Result<Diamond, &'static str> {
    match numbers[..] {
        [left, top, width, height] if width > 0 && height > 0 => {
            Ok([left, top, width, height].map(u32::from))
        }
        _ => Err("`diamond` is [left, top, width, height], and neither size is 0"),
    }
}

fn mask(key: String) -> Result<Exits, String> {
    let known =
        Exits::all().find(|exits| key.eq_ignore_ascii_case(&format!("{:#x}", exits.bits())));
    known.ok_or_else(|| format!("`{key}` is not a mask; masks run from 0x0 to 0xf"))
}

/// The tile in an image. Pixels are picked, not mixed, and count as opaque from half alpha up.
fn fit(image: RgbaImage, diamond: Option<Diamond>) -> Result<Tile, String> {
    let (width, height) = image.dimensions();
    let image = match diamond {
        None if (width, height) == (WIDTH, HEIGHT) => image,
        None => {
            return Err(format!(
                "is {width}×{height}, not {WIDTH}×{HEIGHT}; add `diamond = [left, top, width, height]`, the box around \
                 its top surface, above `[tiles]`"
            ));
        }
        Some([left, top, across, down]) if left + across > width || top + down > height => {
            return Err(format!(
                "is {width}×{height}, and `diamond` reaches outside it; make `diamond` fit"
            ));
        }
        Some([left, top, across, down]) => imageops::resize(
            &*imageops::crop_imm(&image, left, top, across, down),
            WIDTH,
            HEIGHT,
            FilterType::Nearest,
        ),
    };
    Ok(Tile::from_fn(|x, y| {
        let [red, green, blue, alpha] = image[(
            (x - Tile::COLUMNS.start) as u32,
            (y - Tile::ROWS.start) as u32,
        )]
            .0;
        (alpha >= 128).then(|| Rgb::new([red, green, blue]))
    }))
}

/// The files of a profile, by name, with `profile.toml` last.
pub(super) fn profile_files(profile: &Profile) -> Vec<(String, Vec<u8>)> {
    let mut manifest = format!("format = {FORMAT}\n\n[tiles]\n");
    let mut files = Vec::new();
    for (bits, tile) in Exits::all().filter_map(|exits| Some((exits.bits(), profile.tile(exits)?)))
    {
        let rgba = |(y, x)| {
            tile.get(x, y)
                .map_or(0, |colour| colour.0 << 8 | 0xff)
                .to_be_bytes()
        };
        let bytes = iproduct!(Tile::ROWS, Tile::COLUMNS)
            .flat_map(rgba)
            .collect_vec();
        manifest += &format!("{bits:#x} = \"{bits:x}.png\"\n");
        files.push((
            format!("{bits:x}.png"),
            encode(&bytes, WIDTH, HEIGHT, ExtendedColorType::Rgba8),
        ));
    }
    files.push(("profile.toml".into(), manifest.into()));
    files
}
