//! The values of options.

use rampcheck_core::{Size, View, WorldPixel, Zoom};
use serde::de::{DeserializeOwned, IntoDeserializer, value};
use std::fmt::Display;
use std::time::Duration;

/// A deadline this far off can still be added to the clock.
const MOST_SECONDS: f64 = 1e9;

pub fn number<T: TryFrom<i64, Error: Display>>(text: &str) -> Result<T, String> {
    let whole = text.trim().parse().map_err(|_| "expected a whole number")?;
    T::try_from(whole).map_err(|error| error.to_string())
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds) if seconds > 0.0 && seconds <= MOST_SECONDS => {
            Ok(Duration::from_secs_f64(seconds))
        }
        _ => Err("expected a number of seconds above 0, and up to 1000000000"),
    }
}

pub fn zoom(text: &str) -> Result<Zoom, String> {
    number(text.trim_end_matches('%'))
}

pub fn named<T: DeserializeOwned>(name: String) -> Result<T, value::Error> {
    T::deserialize(name.into_deserializer())
}

pub fn size(text: &str) -> Result<Size, String> {
    let sides = text.split_once(['x', 'X', '×']);
    let (width, height) = sides.ok_or("expected WIDTHxHEIGHT, as in 1280x720")?;
    Size::new(number(width)?, number(height)?).map_err(|error| error.to_string())
}

pub fn corner(text: &str) -> Result<WorldPixel, String> {
    let (x, y) = text
        .split_once(',')
        .ok_or("expected X,Y, as in -640,-120")?;
    View::checked_corner(number(x)?, number(y)?).map_err(|error| error.to_string())
}
