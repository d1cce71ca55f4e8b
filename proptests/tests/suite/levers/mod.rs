//! The lever experiment, on arms small enough to work out by eye.

mod dumps;
mod files;
mod generators;

use rampcheck_proptests::levers::Arm;
use serde_json::Value;

fn read(file: &Value) -> Arm {
    Arm::from_bytes(file.to_string().as_bytes(), "arm.json".as_ref()).unwrap()
}
