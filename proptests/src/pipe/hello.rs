//! The reply to `hello`, in which a game declares itself.
//!
//! What is wrong is refused. What merely goes beyond rampcheck's own limits is cut down to them.

use super::reply::{Malformed, Object};
use crate::seam::{Ability, Declaration, Projection};
use rampcheck_core::{MAX_SIDE, Zoom};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

const KEYS: [&str; 11] = [
    "tile", "level", "levels", "size", "zoom", "zooms", "negative", "run", "can", "protocol",
    "error",
];
const TILE_SIDES: RangeInclusive<i32> = 2..=1024;
const LEVEL_HEIGHTS: RangeInclusive<i32> = 0..=1024;
/// From the far edge of a ramp's high cell to the far edge of its low cell.
const RUN: RangeInclusive<f64> = -0.5..=1.5;

/// Reads the line that a game has answered `hello` with.
pub(crate) fn read_hello(line: &[u8]) -> Result<Declaration, Malformed> {
    let hello = Object::read(line)?;
    if let Some(message) = hello.get::<String>("error", "a string")? {
        return Err(Malformed::new(format!("it is an error: {message}")));
    }
    hello.allow_only(&KEYS)?;
    hello.get_valid("protocol", "1", |&it: &u32| it == super::PROTOCOL)?;

    let mut declaration = Declaration::new(projection(&hello)?);
    if let Some(levels) = levels(&hello)? {
        declaration.levels = levels;
    }
    let expected = "[width, height] in cells, each at least 1";
    if let Some(sides) = hello.get_valid("size", expected, |it: &[u64; 2]| !it.contains(&0))? {
        let [width, height] = sides.map(|side| side.min(MAX_SIDE.into()) as u32);
        declaration.max_width = width;
        declaration.max_height = height;
    }
    if let Some(zooms) = zooms(&hello)? {
        declaration.zooms = zooms;
    }
    declaration.any_origin = hello.get("negative", "true or false")?.unwrap_or(false);
    declaration.abilities = abilities(&hello)?;
    Ok(declaration)
}

fn projection(hello: &Object) -> Result<Projection, Malformed> {
    let expected = "[width, height] in whole pixels, each from 2 to 1024";
    let fits = |sides: &[i32; 2]| sides.iter().all(|side| TILE_SIDES.contains(side));
    let Some([width, height]) = hello.get_valid("tile", expected, fits)? else {
        return Err(Malformed::new(
            "`tile` is missing, as in \"tile\": [64, 32]",
        ));
    };

    let expected = "whole pixels, from 0 to 1024";
    let level = hello.get_valid("level", expected, |it| LEVEL_HEIGHTS.contains(it))?;

    let expected = "[start, end] in cells, rising, and within -0.5 to 1.5";
    let fits = |[start, end]: &[f64; 2]| start < end && RUN.contains(start) && RUN.contains(end);
    let run = hello.get_valid("run", expected, fits)?;
    let [ramp_start, ramp_end] = run.unwrap_or([0.0, 1.0]);
    Ok(Projection {
        width,
        height,
        level: level.unwrap_or(0),
        ramp_start,
        ramp_end,
    })
}

fn levels(hello: &Object) -> Result<Option<RangeInclusive<i8>>, Malformed> {
    let min = i64::from(i8::MIN);
    let max = i64::from(i8::MAX);
    let expected = "[lowest, highest], with some level from -128 to 127";
    let fits = |&[low, high]: &[i64; 2]| low.max(min) <= high.min(max);
    let levels = hello.get_valid("levels", expected, fits)?;
    Ok(levels.map(|[low, high]| low.max(min) as i8..=high.min(max) as i8))
}

fn zooms(hello: &Object) -> Result<Option<BTreeSet<Zoom>>, Malformed> {
    let expected = "[least, most] in whole percentages";
    let range = hello.get_valid("zoom", expected, |[low, high]: &[i32; 2]| low <= high)?;
    let list: Option<Vec<i32>> = hello.get("zooms", "a list of whole percentages")?;
    let mut percentages: Vec<i32> = (Zoom::MIN.percent()..=Zoom::MAX.percent()).collect();
    match (range, list) {
        (None, None) => return Ok(None),
        (Some([low, high]), None) => percentages.retain(|it| (low..=high).contains(it)),
        (None, Some(list)) => percentages.retain(|it| list.contains(it)),
        (Some(_), Some(_)) => return Err(Malformed::new("give `zoom` or `zooms`, not both")),
    }
    if percentages.is_empty() {
        return Err(Malformed::new(
            "zooms are percentages, and one must be from 25 to 800",
        ));
    }
    Ok(Some(percentages.into_iter().map(Zoom::clamped).collect()))
}

fn abilities(hello: &Object) -> Result<BTreeSet<Ability>, Malformed> {
    let names: Option<Vec<String>> = hello.get("can", "a list of names")?;
    let mut abilities = BTreeSet::new();
    for name in names.unwrap_or_default() {
        let Some(ability) = Ability::ALL.into_iter().find(|it| it.name() == name) else {
            let known = Ability::ALL.map(Ability::name).join(", ");
            return Err(Malformed::new(format!(
                "`can` has no `{name}`; it takes {known}"
            )));
        };
        abilities.insert(ability);
    }
    Ok(abilities)
}

/// The reply that makes a declaration.
pub(super) fn write_hello(declaration: &Declaration) -> Value {
    let projection = declaration.projection;
    let can: Vec<_> = declaration.abilities.iter().map(|it| it.name()).collect();
    let mut hello = json!({
        "tile": [projection.width, projection.height],
        "level": projection.level,
        "levels": [declaration.levels.start(), declaration.levels.end()],
        "size": [declaration.max_width, declaration.max_height],
        "negative": declaration.any_origin,
        "run": [projection.ramp_start, projection.ramp_end],
        "can": can,
    });
    let zooms: Vec<i32> = declaration.zooms.iter().map(|it| it.percent()).collect();
    match zooms[..] {
        [low, .., high] if zooms.iter().copied().eq(low..=high) => {
            hello["zoom"] = json!([low, high]);
        }
        _ => hello["zooms"] = json!(zooms),
    }
    hello
}

#[cfg(test)]
mod tests {
    use super::{Malformed, read_hello, write_hello};
    use crate::seam::{Declaration, Projection};
    use rampcheck_core::Zoom;

    fn with_tile(more: &str) -> Result<Declaration, Malformed> {
        read_hello(format!(r#"{{"tile": [64.0, 32] {more}}}"#).as_bytes())
    }

    #[test]
    fn only_the_tile_is_required() {
        let flat = Projection {
            width: 64,
            height: 32,
            level: 0,
            ..Projection::CORE
        };
        assert_eq!(with_tile(""), Ok(Declaration::new(flat)));
        assert!(read_hello(b"{}").is_err());
    }

    #[test]
    fn a_written_declaration_reads_back() {
        let sparse = with_tile(r#", "zooms": [50, 100], "run": [0.5, 1.5]"#).unwrap();
        for declaration in [Declaration::core(), sparse] {
            let line = write_hello(&declaration).to_string();
            assert_eq!(read_hello(line.as_bytes()), Ok(declaration));
        }
    }

    #[test]
    fn what_passes_our_limits_is_cut_down() {
        let more = r#", "levels": [0, 255], "size": [9000, 8], "zooms": [10, 100, 900]"#;
        let declaration = with_tile(more).unwrap();
        assert_eq!(declaration.levels, 0..=127);
        assert_eq!([declaration.max_width, declaration.max_height], [4096, 8]);
        assert_eq!(declaration.zooms, [Zoom::NATIVE].into());
    }

    #[test]
    fn each_mistake_is_named() {
        for (more, cause) in [
            (r#""tile": [64, 0]"#, "`tile` must be"),
            (r#""level": -1"#, "`level` must be"),
            (r#""levels": [3, 0]"#, "`levels` must be"),
            (r#""levels": [200, 300]"#, "`levels` must be"),
            (r#""size": [0, 8]"#, "`size` must be"),
            (r#""zoom": [0.5, 2]"#, "whole percentages"),
            (r#""zoom": [1, 4]"#, "zooms are percentages"),
            (r#""zoom": [50, 99], "zooms": [100]"#, "not both"),
            (r#""negative": 1"#, "true or false"),
            (r#""run": [1, 1]"#, "`run` must be"),
            (r#""can": ["load"]"#, "`can` has no `load`"),
            (r#""cna": []"#, "no key `cna`"),
            (r#""protocol": 2"#, "`protocol` must be 1"),
            (r#""error": "no display""#, "no display"),
        ] {
            let error = with_tile(&format!(", {more}")).unwrap_err().to_string();
            assert!(error.contains(cause), "{more}: {error}");
        }
    }
}
