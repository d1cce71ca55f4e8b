//! Lever arms.

use super::{check_refusal, packed};
use crate::levers::{Allowed, Analysis, Arm};
use std::path::Path;

/// Reads arms, parted by `--file--` lines. Returns whether all were accepted.
///
/// Whatever is accepted prints, and reads back equal. Together the arms can be analysed, or are
/// refused with a reason.
pub fn arm_decode(input: &[u8]) -> bool {
    let path = Path::new("arm.json");
    let mut arms = Vec::new();
    for part in packed::parts(input) {
        let Ok(arm) = Arm::from_bytes(part, path).map_err(check_refusal) else {
            return false;
        };
        let text = arm.to_json();
        match Arm::from_bytes(text.as_bytes(), path) {
            Ok(mut again) => {
                // An entity that was listed twice is printed once.
                again.repeat = arm.repeat.clone();
                assert!(again == arm, "this reads back different:\n{text}");
            }
            Err(error) => panic!("a printed arm is refused: {error}\n{text}"),
        }
        arms.push(arm);
    }
    Analysis::new(arms, &Allowed::default()).is_ok()
}
