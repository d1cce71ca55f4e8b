//! The options of `rampcheck levers`.

use crate::commands::parse::seconds;
use rampcheck_proptests::levers::{Rect, Settings};
use rampcheck_proptests::process::CommandLine;
use serde_json::Value;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

/// In seconds.
pub(super) const DEFAULT_TIMEOUT: &str = "30";

/// Find out which control of a map generator disturbs what
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  rampcheck levers --out arms\n  \
                        rampcheck levers --generator 'python3 my_generator.py'\n  \
                        rampcheck levers arms/all-on.json arms/*-off.json --port mine.json")]
pub struct Arguments {
    /// Dumps: the baseline, then the other arms [default: ask a generator]
    #[arg(
        value_name = "ARM.json",
        conflicts_with_all = ["generator", "seed", "seeds", "set", "region", "timeout", "jobs"]
    )]
    pub(super) files: Vec<PathBuf>,
    /// A program that makes one arm for each request [default: the built-in generator]
    #[arg(long, value_name = "COMMAND")]
    pub(super) generator: Option<CommandLine>,
    /// The first seed
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(super) seed: u64,
    /// How many seeds to try
    #[arg(long, value_name = "N", default_value = "8")]
    pub(super) seeds: NonZero<u32>,
    /// Ask for this arm. Repeat it for more arms; commas join controls in one [default: each
    /// numeric control at zero and at twice its value]
    #[arg(long, value_name = "CONTROL=VALUE", value_parser = overrides)]
    pub(super) set: Vec<Settings>,
    /// The region to ask for [default: 0,0,128,128, or 256 tiles each way from the origin for the
    /// built-in generator]
    #[arg(long, value_name = "LEFT,TOP,RIGHT,BOTTOM", value_parser = region)]
    #[arg(allow_hyphen_values = true)]
    pub(super) region: Option<Rect>,
    /// Let this control disturb this kind. Repeat it for more pairs
    #[arg(long, value_name = "CONTROL:KIND", value_parser = pair)]
    pub(super) allow: Vec<String>,
    /// How long the generator may take for one arm
    #[arg(long, value_name = "SECONDS", default_value = DEFAULT_TIMEOUT, value_parser = seconds)]
    pub(super) timeout: Duration,
    /// How many arms to make at once [default: one for each core]
    #[arg(long, value_name = "N")]
    pub(super) jobs: Option<NonZero<usize>>,
    /// A reimplementation's dump of the baseline, to compare with it
    #[arg(long, value_name = "FILE.json")]
    pub(super) port: Option<PathBuf>,
    /// Write levers.png here, and a generator's arms [default: only a generator's failure is
    /// written, under failures/]
    #[arg(long, value_name = "DIR")]
    pub(super) out: Option<PathBuf>,
    /// One JSON value instead of the report
    #[arg(long)]
    pub(super) json: bool,
}

/// A value is JSON, or else a string. A comma starts another control only if `=` follows.
fn overrides(text: &str) -> Result<Settings, String> {
    let mut assignments: Vec<String> = Vec::new();
    for piece in text.split(',') {
        match assignments.last_mut() {
            Some(last) if !piece.contains('=') => *last += &format!(",{piece}"),
            _ => assignments.push(piece.into()),
        }
    }
    let mut controls = Settings::new();
    for assignment in &assignments {
        let Some((control, value)) = assignment.split_once('=') else {
            return Err("expected a control and a value, as in ore.size=0".into());
        };
        let value = value.parse().unwrap_or_else(|_| Value::from(value.trim()));
        controls.insert(control.trim().into(), value.into());
    }
    Ok(controls)
}

fn region(text: &str) -> Result<Rect, &'static str> {
    const EXPECTED: &str = "expected left, top, right and bottom, as in 0,0,128,128";
    let mut sides: Vec<f64> = Vec::new();
    for side in text.split(',') {
        sides.push(side.trim().parse().map_err(|_| EXPECTED)?);
    }
    let sides: [f64; 4] = sides.try_into().map_err(|_| EXPECTED)?;
    let region = Rect::from(sides);
    let has_area = region.left < region.right && region.top < region.bottom;
    if !region.is_valid() || !has_area {
        return Err(EXPECTED);
    }
    Ok(region)
}

fn pair(text: &str) -> Result<String, &'static str> {
    if text.contains(':') {
        Ok(text.into())
    } else {
        Err("expected a control and a kind, as in ore.size:cliff")
    }
}

#[cfg(test)]
mod tests {
    use super::{overrides, region};
    use serde_json::json;

    #[test]
    fn an_arm_has_one_control_or_several_and_is_read_back_from_its_label() {
        let expected = json!({"ore.size": 0, "shape": [1, 2], "mode": "flat"});
        let typed = "ore.size=0,shape=[1,2],mode=flat";
        let label = r#"mode="flat",ore.size=0,shape=[1,2]"#;
        for text in [typed, label] {
            assert_eq!(json!(overrides(text).unwrap()), expected);
        }
        assert!(overrides("ore.size").is_err());
    }

    #[test]
    fn a_region_has_four_sides_in_order() {
        assert_eq!(region("-4,0,4.5,8"), Ok([-4.0, 0.0, 4.5, 8.0].into()));
        for bad in ["0,0,8", "8,0,0,8", "0,0,0,8", "0,0,inf,8", "0,0,nan,8"] {
            assert!(region(bad).is_err(), "{bad}");
        }
    }
}
