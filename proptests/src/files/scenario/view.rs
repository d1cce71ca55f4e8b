//! A scenario's `[view]`.

use crate::files::FileError;
use crate::files::document::Value;
use crate::scenario::Camera;
use rampcheck_core::{Layers, MAX_CORNER, Size, Style, View, WorldPixel};

const KEYS: [&str; 7] = [
    "size",
    "zoom",
    "turn",
    "layers",
    "style",
    "background",
    "corner",
];

const STYLES: [Style; 2] = [Style::Profile, Style::BuiltIn];

pub(super) fn read(value: Value) -> Result<Camera, FileError> {
    let table = value.table("{ zoom = 200 }")?;
    table.allow_only(&KEYS)?;
    Ok(Camera {
        size: table.optional("size", read_size)?,
        zoom: table.optional("zoom", Value::integer_as)?,
        turn: table.optional("turn", Value::integer_as)?,
        layers: table.optional("layers", |name| name.choice(&Layers::ALL, layers_name))?,
        style: table.optional("style", |name| name.choice(&STYLES, style_name))?,
        background: table.optional("background", |value| value.locate(value.text()?.parse()))?,
        corner: table.optional("corner", read_corner)?,
    })
}

fn read_size(value: Value) -> Result<Size, FileError> {
    let [width, height] = value.sides()?;
    value.locate(Size::new(width, height))
}

fn read_corner(value: Value) -> Result<WorldPixel, FileError> {
    let [x, y] = value.integers("[x, y]", i32::MIN..=i32::MAX)?;
    value.locate(View::checked_corner(x, y))
}

/// The lines under `[view]`.
pub(super) fn print(camera: Camera) -> String {
    let mut text = String::new();
    if let Some(size) = camera.size {
        text += &format!("size = [{}, {}]\n", size.width(), size.height());
    }
    if let Some(zoom) = camera.zoom {
        text += &format!("zoom = {}\n", zoom.percent());
    }
    if let Some(turn) = camera.turn {
        text += &format!("turn = {}\n", turn.quarters());
    }
    if let Some(layers) = camera.layers {
        text += &format!("layers = \"{}\"\n", layers_name(layers));
    }
    if let Some(style) = camera.style {
        text += &format!("style = \"{}\"\n", style_name(style));
    }
    if let Some(background) = camera.background {
        text += &format!("background = \"{background}\"\n");
    }
    if let Some(corner) = camera.corner {
        // A view holds its corner within the limit anyway, so this shows the same.
        let x = corner.x.clamp(-MAX_CORNER, MAX_CORNER);
        let y = corner.y.clamp(-MAX_CORNER, MAX_CORNER);
        text += &format!("corner = [{x}, {y}]\n");
    }
    text
}

fn layers_name(layers: Layers) -> &'static str {
    match layers {
        Layers::All => "all",
        Layers::Roads => "roads",
        Layers::Terrain => "terrain",
        Layers::Flat => "flat",
        Layers::Cuts => "cuts",
    }
}

fn style_name(style: Style) -> &'static str {
    match style {
        Style::Profile => "profile",
        Style::BuiltIn => "built-in",
    }
}
