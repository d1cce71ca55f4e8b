//! A scenario's `[map]`.

use super::recipe;
use crate::files::document::{Table, Value};
use crate::files::heightmap::{Greys, Quantiser};
use crate::files::{FileError, Reader};
use crate::scenario::DEFAULT_FUNDS;
use itertools::Itertools;
use rampcheck_core::terrain::{Recipe, Terrain};
use rampcheck_core::{Cell, Grid, Ground, Level, Map, Region, World};

/// The keys that each give a whole map.
const SOURCES: [&str; 4] = ["levels", "heightmap", "generate", "save"];

/// Nobody would read more cells than this, so a map that needs more is not spelt out.
const MAX_PRINTED_CELLS: usize = 64 * 64;

/// What `[map]` and `funds` come to.
pub(super) struct Start {
    pub world: World,
    pub recipe: Option<Recipe>,
}

pub(super) fn read(reader: &Reader, value: Value, funds: Option<u64>) -> Result<Start, FileError> {
    let table = value.table("{ levels = [[1, 0]] }")?;
    let grounds = Ground::ALL.map(Ground::name);
    table.allow_only(&[&SOURCES[..], &["generated_by", "origin"], &grounds].concat())?;
    let given = SOURCES.into_iter().filter(|key| table.get(key).is_some());
    let Ok(source) = given.exactly_one() else {
        let cause = "[map] needs exactly one of `levels`, `heightmap`, `generate` and `save`";
        return Err(value.error(cause));
    };
    if source == "save" {
        return read_saved(reader, table, funds);
    }
    if let Some(stray) = table.get("generated_by") {
        return Err(stray.error("`generated_by` goes with `save`; to make a map, use `generate`"));
    }

    let origin = table.optional("origin", Value::cell)?.unwrap_or_default();
    let content = table.require(source)?;
    let mut recipe = None;
    let plain = match source {
        "levels" => read_levels(content, origin)?,
        "heightmap" => read_heightmap(reader, content, origin)?,
        _ => {
            let wanted = recipe::read(content, origin)?;
            recipe = Some(wanted);
            content.locate(generate(&wanted, reader.max_generated_cells))?
        }
    };
    let map = with_listed_grounds(&plain, table)?;
    let world = World::new(map, funds.unwrap_or(DEFAULT_FUNDS));
    Ok(Start { world, recipe })
}

fn read_saved(reader: &Reader, table: Table, funds: Option<u64>) -> Result<Start, FileError> {
    let name = table.require("save")?;
    let mut keys = table.entries().into_iter().map(|entry| entry.key);
    if funds.is_some() || keys.any(|key| key != "save" && key != "generated_by") {
        return Err(name.error("a `save` brings its own funds, origin and grounds"));
    }
    let world = name.locate(reader.save(&name.path()?))?;
    let origin = world.map().region().origin();
    let recipe = table.optional("generated_by", |value| {
        let recipe = recipe::read(value, origin)?;
        if recipe.region != world.map().region() {
            return Err(value.error("`generated_by` has another size than the save's map"));
        }
        Ok(recipe)
    })?;
    Ok(Start { world, recipe })
}

fn read_levels(rows: Value, origin: Cell) -> Result<Map, FileError> {
    let mut levels = Vec::new();
    let mut width = 0;
    let mut height = 0;
    rows.for_each("a row of `levels`", |row| {
        let row_start = levels.len();
        row.for_each("a level", |level| {
            levels.push(Level(level.integer(i8::MIN..=i8::MAX)?));
            Ok(())
        })?;
        let length = levels.len() - row_start;
        if height > 0 && length != width {
            let cause = format!("this row has {length} levels, but the first has {width}");
            return Err(row.error(cause));
        }
        width = length;
        height += 1;
        Ok(())
    })?;
    let region = rows.locate(Region::new(origin, width as u32, height))?;
    let mut grid = Grid::filled(region, Level(0));
    for (cell, level) in region.cells().zip(levels) {
        grid[cell] = level;
    }
    Ok(Map::new(grid, |_| Ground::Land))
}

fn read_heightmap(reader: &Reader, value: Value, origin: Cell) -> Result<Map, FileError> {
    let table = value.table("{ file = \"a.png\", levels = 8 }")?;
    table.allow_only(&["file", "levels", "range", "transparent"])?;
    let levels = table.optional("levels", Value::integer_as)?;
    let mut quantiser = Quantiser::new(levels.unwrap_or(reader.levels));
    if let Some(range) = table.get("range") {
        quantiser.greys = read_range(range)?;
    }
    if let Some(ground) = table.get("transparent") {
        quantiser.transparent = ground.choice(&[Ground::Land, Ground::Water], Ground::name)?;
    }
    let path = table.require("file")?.path()?;
    value.locate(reader.quantised_heightmap(&path, quantiser, origin))
}

fn read_range(value: Value) -> Result<Greys, FileError> {
    if value.as_text() == Some("own") {
        return Ok(Greys::Own);
    }
    let [lowest, highest] = value.integers("[lowest, highest] or \"own\"", 0..=u16::MAX)?;
    if lowest >= highest {
        return Err(value.error("`range` must run from a lower grey to a higher one"));
    }
    Ok(Greys::Between { lowest, highest })
}

fn generate(recipe: &Recipe, max_cells: usize) -> Result<Map, String> {
    if recipe.region.area() > max_cells {
        return Err(format!("at most {max_cells} cells can be generated"));
    }
    Ok(Terrain::generate(recipe).map())
}

fn with_listed_grounds(plain: &Map, table: Table) -> Result<Map, FileError> {
    let mut listed = Grid::filled(plain.region(), None);
    for ground in Ground::ALL {
        if let Some(cells) = table.get(ground.name()) {
            cells.for_each("a cell", |item| {
                item.locate(set_ground(&mut listed, item.cell()?, ground))
            })?;
        }
    }
    let ground_at = |cell| listed[cell].unwrap_or(plain.grounds()[cell]);
    Ok(Map::new(plain.levels().clone(), ground_at))
}

fn set_ground(listed: &mut Grid<Option<Ground>>, cell: Cell, ground: Ground) -> Result<(), String> {
    let region = listed.region();
    if !region.contains(cell) {
        let first = region.origin();
        let last = region.last();
        return Err(format!(
            "{cell} is off the map, which runs from {first} to {last}"
        ));
    }
    if let Some(other) = listed[cell]
        && other != ground
    {
        return Err(format!(
            "{cell} is both {} and {}",
            other.name(),
            ground.name()
        ));
    }
    listed[cell] = Some(ground);
    Ok(())
}

/// The lines under `[map]`, unless the map is better kept in a save.
pub(super) fn print(map: &Map, recipe: Option<&Recipe>) -> Option<String> {
    let region = map.region();
    let mut text = String::new();
    if region.origin() != Cell::default() {
        text += &format!("origin = {}\n", region.origin());
    }
    let implied = match recipe {
        Some(recipe) => {
            let generated = Terrain::generate(recipe).map();
            if generated.levels() != map.levels() {
                return None;
            }
            text += &format!("generate = {}\n", recipe::print(recipe));
            generated.grounds().clone()
        }
        None if region.area() > MAX_PRINTED_CELLS => return None,
        None => {
            text += &print_levels(map.levels());
            Grid::filled(region, Ground::Land)
        }
    };
    Some(text + &print_grounds(map.grounds(), &implied)?)
}

fn print_levels(levels: &Grid<Level>) -> String {
    let mut text = String::from("levels = [\n");
    for row in levels.values().chunks(levels.region().width() as usize) {
        text += &format!("  [{}],\n", row.iter().map(|level| level.0).join(", "));
    }
    text + "]\n"
}

/// Lists the cells whose ground is not the implied one, unless there are too many.
fn print_grounds(grounds: &Grid<Ground>, implied: &Grid<Ground>) -> Option<String> {
    let cells = grounds.region().cells();
    let changed: Vec<Cell> = cells.filter(|&at| grounds[at] != implied[at]).collect();
    if changed.len() > MAX_PRINTED_CELLS {
        return None;
    }
    let mut text = String::new();
    for ground in Ground::ALL {
        let mut cells = changed.iter().filter(|&&at| grounds[at] == ground);
        let listed = cells.join(", ");
        if !listed.is_empty() {
            text += &format!("{} = [{listed}]\n", ground.name());
        }
    }
    Some(text)
}
