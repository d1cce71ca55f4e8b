//! The lever experiment, on arms small enough to work out by eye.

mod arm_files;
mod dumps;
mod generators;

use super::{Allowed, Analysis, Arm};
use serde_json::Value;

fn read(file: &Value) -> Arm {
    Arm::from_bytes(file.to_string().as_bytes(), "arm.json".as_ref()).unwrap()
}

fn analyse(arms: &[Arm]) -> Analysis {
    Analysis::new(arms.to_vec(), &Allowed::default()).unwrap()
}
