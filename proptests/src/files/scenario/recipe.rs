//! The table that names a piece of generated terrain.

use crate::files::FileError;
use crate::files::document::{Value, quoted};
use itertools::Itertools;
use rampcheck_core::terrain::{CONTROL_SCALE, Control, Controls, Recipe, Resource};
use rampcheck_core::{Cell, Region};

const EXAMPLE: &str = "{ seed = 7, size = [128, 128] }";

pub(super) fn read(value: Value, origin: Cell) -> Result<Recipe, FileError> {
    let table = value.table(EXAMPLE)?;
    // TOML's integers are signed, so a large seed is printed as the negative one with its bits.
    let seeds = i128::from(i64::MIN)..=i128::from(u64::MAX);
    let seed = table.require("seed")?.integer(seeds)? as u64;
    let [width, height] = table.require("size")?.sides()?;
    let region = value.locate(Region::new(origin, width, height))?;

    let mut recipe = Recipe::new(seed, region);
    for entry in table.entries() {
        match entry.key {
            "seed" | "size" => {}
            "order" => recipe.order = read_order(entry.value)?,
            // To TOML, `coal.size = 0` is a table inside this one.
            kind if entry.value.is_table() => {
                for inner in entry.value.table(EXAMPLE)?.entries() {
                    let name = format!("{kind}.{}", inner.key);
                    set_control(&mut recipe.controls, &name, inner.value.named(&name))?;
                }
            }
            name => set_control(&mut recipe.controls, name, entry.value)?,
        }
    }
    Ok(recipe)
}

fn read_order(list: Value) -> Result<[Resource; 4], FileError> {
    let mut order = Vec::new();
    list.for_each("a resource", |name| {
        order.push(name.choice(&Resource::ALL, Resource::name)?);
        Ok(())
    })?;
    match order[..].try_into() {
        Ok(four) if order.iter().all_unique() => Ok(four),
        _ => Err(list.error("`order` names each of the four resources once")),
    }
}

fn set_control(controls: &mut Controls, name: &str, value: Value) -> Result<(), FileError> {
    let Some(control) = Control::all().find(|&control| control.to_string() == name) else {
        let known = Control::all().join(", ");
        let cause = format!("unknown control `{name}`; the controls are {known}");
        return Err(value.error(cause));
    };
    let fixed_point = (value.number()? * CONTROL_SCALE as f64).round() as i64;
    value.locate(controls.set(control, fixed_point))
}

/// The table, without the controls that have their default.
pub(super) fn print(recipe: &Recipe) -> String {
    let mut text = format!(
        "seed = {}, size = [{}, {}]",
        recipe.seed.cast_signed(),
        recipe.region.width(),
        recipe.region.height()
    );
    for control in Control::all() {
        let fixed_point = recipe.controls.get(control);
        if fixed_point != Controls::default().get(control) {
            let number = fixed_point as f64 / CONTROL_SCALE as f64;
            text += &format!(", {control} = {number}");
        }
    }
    if recipe.order != Resource::ALL {
        let names = recipe.order.map(|resource| quoted(resource.name()));
        text += &format!(", order = [{}]", names.join(", "));
    }
    format!("{{ {text} }}")
}
