//! From the text of a scenario to a [`Scenario`].

use super::text::Source;
use super::{FileError, LevelCount, Reader, read_text};
use crate::levers::control_name;
use crate::{Camera, DEFAULT_FUNDS, Scenario};
use itertools::Itertools;
use rampcheck_core::terrain::{CONTROL_SCALE, Control, Recipe, Terrain};
use rampcheck_core::*;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::Path;
use toml::{Spanned, Value};

/// The most steps in a scenario: enough to build the most ramps one cell at a time.
pub const MAX_STEPS: usize = 250_000;
/// The most ticks in one step.
pub const MAX_TICKS: u32 = 1_000_000_000;
const MAX_SCENARIO_BYTES: u64 = 32 << 20;

type Field<T> = Option<Spanned<T>>;

/// Two whole numbers. A tuple would let a third pass unnoticed.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Vec<i32>")]
struct Pair(i32, i32);

impl TryFrom<Vec<i32>> for Pair {
    type Error = String;

    fn try_from(numbers: Vec<i32>) -> Result<Self, String> {
        match numbers[..] {
            [first, second] => Ok(Self(first, second)),
            _ => Err(format!("expected two numbers, found {}", numbers.len())),
        }
    }
}

impl Pair {
    fn cell(self) -> Cell {
        Cell::new(self.0, self.1)
    }

    fn sides(self) -> Result<(u32, u32), &'static str> {
        u32::try_from(self.0)
            .ok()
            .zip(u32::try_from(self.1).ok())
            .ok_or("a size can't be negative")
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: Field<i64>,
    funds: Option<u64>,
    profile: Field<String>,
    steps: Field<Vec<Spanned<StepTable>>>,
    map: Spanned<MapTable>,
    #[serde(default)]
    view: ViewTable,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a step, as in { do = \"cancel\" }")]
struct StepTable {
    r#do: String,
    from: Option<Pair>,
    to: Option<Pair>,
    at: Option<Pair>,
    count: Option<i64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MapTable {
    levels: Field<Vec<Spanned<Vec<i64>>>>,
    heightmap: Field<HeightmapTable>,
    generate: Field<BTreeMap<String, Value>>,
    save: Field<String>,
    origin: Option<Pair>,
    water: Option<Vec<Spanned<Pair>>>,
    rock: Option<Vec<Spanned<Pair>>>,
    protected: Option<Vec<Spanned<Pair>>>,
    gate: Option<Vec<Spanned<Pair>>>,
    tungsten: Option<Vec<Spanned<Pair>>>,
    calcite: Option<Vec<Spanned<Pair>>>,
    coal: Option<Vec<Spanned<Pair>>>,
    geyser: Option<Vec<Spanned<Pair>>>,
}

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a table, as in { file = \"a.png\", levels = 8 }"
)]
struct HeightmapTable {
    file: String,
    levels: Option<LevelCount>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct ViewTable {
    size: Field<Pair>,
    zoom: Option<Zoom>,
    turn: Option<Turn>,
    layers: Option<Layers>,
    style: Option<Style>,
    background: Field<String>,
    corner: Field<Pair>,
}

impl Reader<'_> {
    /// Reads a scenario, and the files that it names.
    pub fn scenario(&mut self, path: &Path) -> Result<Scenario, FileError> {
        let source = Source {
            path,
            text: read_text(self.folder, path, MAX_SCENARIO_BYTES, "a scenario")?,
        };
        let file: File = source.parse().map_err(|mut error| {
            if source.text.lines().any(|line| line.starts_with("[tiles]")) {
                error.cause +=
                    "; [tiles] belongs in a road profile, which is named with `--profile`";
            }
            error
        })?;
        source.check_format(file.format)?;
        let steps = file.steps.map_or(Ok(Vec::new()), |steps| {
            let too_many = || format!("a scenario has at most {MAX_STEPS} steps");
            source.convert(steps, |steps| {
                (steps.len() <= MAX_STEPS)
                    .then_some(steps)
                    .ok_or_else(too_many)
            })
        })?;
        let steps = steps
            .into_iter()
            .map(|table| source.convert(table, step))
            .try_collect()?;
        let mut camera = camera(&source, file.view)?;
        camera.style.take_if(|_| self.art.is_some());
        let art = match (self.art.clone(), file.profile) {
            (None, Some(name)) => {
                source.convert(name, |name| self.profile(&source.beside(&name)))?
            }
            (art, _) => art.unwrap_or_default(),
        };
        let (start, recipe) = self.start(&source, file.map, file.funds)?;
        Ok(Scenario {
            earlier: Vec::new(),
            foreign: false,
            start,
            recipe,
            art,
            steps,
            camera,
        })
    }

    fn start(
        &self,
        source: &Source,
        table: Spanned<MapTable>,
        funds: Option<u64>,
    ) -> Result<(World, Option<Recipe>), FileError> {
        let (span, table) = (table.span(), table.into_inner());
        let MapTable {
            water,
            rock,
            protected,
            gate,
            tungsten,
            calcite,
            coal,
            geyser,
            ..
        } = table;
        let lists = [
            None, water, rock, protected, gate, tungsten, calcite, coal, geyser,
        ];
        let origin = table.origin.map(Pair::cell).unwrap_or_default();
        let mut recipe = None;
        let land = match (table.levels, table.heightmap, table.generate, table.save) {
            (Some(rows), None, None, None) => {
                Map::new(levels(source, rows, origin)?, |_| Ground::Land)
            }
            (None, Some(image), None, None) => {
                source.convert(image, |HeightmapTable { file, levels }| {
                    let map = self.heightmap(&source.beside(&file), levels.unwrap_or(self.levels));
                    let map = map.map_err(|error| error.to_string())?;
                    let region = Region::new(origin, map.region().width(), map.region().height());
                    let level =
                        |cell: Cell| map.levels()[Cell::new(cell.x - origin.x, cell.y - origin.y)];
                    Ok::<_, String>(Map::new(
                        Grid::from_fn(region.map_err(|e| e.to_string())?, level),
                        |_| Ground::Land,
                    ))
                })?
            }
            (None, None, Some(keys), None) => Terrain::generate(
                recipe.insert(source.convert(keys, |keys| self.recipe(keys, origin))?),
            )
            .map(),
            (None, None, None, Some(name)) => {
                if funds.is_some() || table.origin.is_some() || lists.iter().any(Option::is_some) {
                    return Err(source.error(
                        name.span(),
                        "a `save` brings its own funds, origin and grounds",
                    ));
                }
                return Ok((
                    source.convert(name, |name| self.save(&source.beside(&name)))?,
                    None,
                ));
            }
            _ => {
                return Err(source.error(
                    span,
                    "[map] needs exactly one of `levels`, `heightmap`, `generate` and `save`",
                ));
            }
        };
        let mut listed = Grid::filled(land.region(), None);
        for (ground, cells) in Ground::ALL.into_iter().zip(lists) {
            for place in cells.into_iter().flatten() {
                source.convert(place, |place| list(&mut listed, place.cell(), ground))?;
            }
        }
        let map = Map::new(land.levels().clone(), |cell| {
            listed[cell].unwrap_or(land.grounds()[cell])
        });
        Ok((World::new(map, funds.unwrap_or(DEFAULT_FUNDS)), recipe))
    }

    fn recipe(&self, mut keys: BTreeMap<String, Value>, origin: Cell) -> Result<Recipe, String> {
        let seed = keys
            .remove("seed")
            .and_then(|seed| seed.as_integer())
            .ok_or("`generate` needs a whole `seed`")?;
        let size = keys
            .remove("size")
            .and_then(|size| size.try_into::<Pair>().ok());
        let (width, height) = size
            .ok_or("`generate` needs `size = [width, height]`")?
            .sides()?;
        let region = Region::new(origin, width, height).map_err(|error| error.to_string())?;
        if region.area() > self.max_cells {
            return Err(format!("at most {} cells can be generated", self.max_cells));
        }
        let mut recipe = Recipe::new(seed as u64, region);
        let controls = keys.into_iter().flat_map(|(key, value)| match value {
            Value::Table(table) => table
                .into_iter()
                .map(|(name, value)| (format!("{key}.{name}"), value))
                .collect(),
            value => vec![(key, value)],
        });
        for (name, value) in controls {
            let known = || Control::all().map(control_name).join(", ");
            let control = Control::all().find(|&control| control_name(control) == name);
            let control = control
                .ok_or_else(|| format!("unknown control `{name}`; the controls are {}", known()))?;
            let value = value
                .try_into()
                .ok()
                .filter(|value: &f64| value.is_finite());
            let scaled =
                value.ok_or_else(|| format!("`{name}` must be a number"))? * CONTROL_SCALE as f64;
            recipe
                .controls
                .set(control, scaled.round() as i64)
                .map_err(|error| error.to_string())?;
        }
        Ok(recipe)
    }
}

fn list(listed: &mut Grid<Option<Ground>>, cell: Cell, ground: Ground) -> Result<(), String> {
    let (first, last) = (listed.region().origin(), listed.region().last());
    match listed
        .get(cell)
        .ok_or_else(|| format!("{cell} is off the map, which runs from {first} to {last}"))?
    {
        Some(other) if other != ground => Err(format!(
            "{cell} is both {} and {}",
            other.name(),
            ground.name()
        )),
        _ => {
            listed[cell] = Some(ground);
            Ok(())
        }
    }
}

fn levels(
    source: &Source,
    rows: Spanned<Vec<Spanned<Vec<i64>>>>,
    origin: Cell,
) -> Result<Grid<Level>, FileError> {
    let (span, rows) = (rows.span(), rows.into_inner());
    let width = rows.first().map_or(0, |row| row.get_ref().len());
    let region = Region::new(origin, width as u32, rows.len() as u32)
        .map_err(|cause| source.error(span, cause))?;
    for row in &rows {
        if row.get_ref().len() != width {
            let cause = format!(
                "this row has {} levels, but the first has {width}",
                row.get_ref().len()
            );
            return Err(source.error(row.span(), cause));
        }
        if let Some(level) = row
            .get_ref()
            .iter()
            .find(|&&level| i8::try_from(level).is_err())
        {
            return Err(source.error(
                row.span(),
                format!("a level must be from -128 to 127, not {level}"),
            ));
        }
    }
    let level =
        |cell: Cell| rows[(cell.y - origin.y) as usize].get_ref()[(cell.x - origin.x) as usize];
    Ok(Grid::from_fn(region, |cell| Level(level(cell) as i8)))
}

fn step(
    StepTable {
        r#do: kind,
        from,
        to,
        at,
        count,
    }: StepTable,
) -> Result<Step, String> {
    let [from, to, at] = [from, to, at].map(|place| place.map(Pair::cell));
    match (kind.as_str(), from, to, at, count) {
        ("road", Some(from), Some(to), None, None) => Ok(Step::Road { from, to }),
        ("ramp", Some(from), Some(to), None, None) => Ok(Step::Ramp { from, to }),
        ("preview", Some(from), Some(to), None, None) => Ok(Step::Preview { from, to }),
        ("courier", Some(from), Some(to), None, None) => Ok(Step::Courier { from, to }),
        ("remove", None, None, Some(at), None) => Ok(Step::Remove { at }),
        ("tick", None, None, None, Some(count)) => match u32::try_from(count) {
            Ok(count @ ..=MAX_TICKS) => Ok(Step::Tick { count }),
            _ => Err(format!(
                "a tick's `count` must be from 0 to {MAX_TICKS}, not {count}"
            )),
        },
        ("release", None, None, None, None) => Ok(Step::Release),
        ("cancel", None, None, None, None) => Ok(Step::Cancel),
        ("save", None, None, None, None) => Ok(Step::Save),
        ("load", None, None, None, None) => Ok(Step::Load),
        ("road" | "ramp" | "preview" | "courier", ..) => {
            Err(format!("`{kind}` takes `from` and `to`, and no more"))
        }
        ("remove", ..) => Err("`remove` takes `at`, and no more".into()),
        ("tick", ..) => Err("`tick` takes `count`, and no more".into()),
        ("release" | "cancel" | "save" | "load", ..) => Err(format!("`{kind}` takes no other key")),
        _ => Err(format!(
            "unknown step `{kind}`; the steps are road, ramp, preview, courier, remove, tick, release, cancel, save \
             and load"
        )),
    }
}

fn camera(source: &Source, table: ViewTable) -> Result<Camera, FileError> {
    let ViewTable {
        size,
        zoom,
        turn,
        layers,
        style,
        background,
        corner,
    } = table;
    let sized = |pair: Pair| {
        let (width, height) = pair.sides()?;
        Size::new(width, height).map_err(|error| error.to_string())
    };
    Ok(Camera {
        size: size.map(|size| source.convert(size, sized)).transpose()?,
        background: background
            .map(|text| source.convert(text, |text| parse_colour(&text)))
            .transpose()?,
        corner: corner
            .map(|pair| source.convert(pair, |Pair(x, y)| parse_corner(x, y)))
            .transpose()?,
        zoom,
        turn,
        layers,
        style,
    })
}

/// The colour `RRGGBB`, with or without a `#` before it.
pub fn parse_colour(text: &str) -> Result<Rgb, String> {
    let digits = text.strip_prefix('#').unwrap_or(text);
    let well_formed = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    let value = u32::from_str_radix(digits, 16).ok().filter(|_| well_formed);
    value
        .map(Rgb)
        .ok_or_else(|| format!("`{text}` is not a colour; write six hex digits, as in 1b2230"))
}

/// A view's corner, if it lies within [`MAX_CORNER`].
pub fn parse_corner(x: i32, y: i32) -> Result<WorldPixel, String> {
    let within = [x, y]
        .iter()
        .all(|at| (-MAX_CORNER..=MAX_CORNER).contains(at));
    within
        .then_some(WorldPixel { x, y })
        .ok_or_else(|| format!("a corner lies within {MAX_CORNER} pixels of zero"))
}
