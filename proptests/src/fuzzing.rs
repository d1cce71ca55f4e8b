//! The oracles behind the fuzz targets. Each panics if it finds something; `cargo test` replays the corpus through them.

use crate::files::{Bundle, Memory, Reader, four_ramps};
use crate::oracle::model::audit;
use crate::{Failure, INVARIANTS, Invariant, Rig, Scenario, Subject, violations};
use rampcheck_core::*;
use std::path::Path;

/// Larger maps take long to generate, and have nothing more to show.
const MAX_GENERATED_CELLS: usize = 32 * 32;
/// Parts an input into files.
pub const FILE_SEPARATOR: &[u8] = b"\n--file--\n";

thread_local!(static RIG: Rig = Rig::new(Subject::default()));

/// Decodes bytes as they are, and again with their length and checksum repaired so that the validator is reached.
/// Whatever is accepted encodes to the same bytes, obeys every rule, and can be ticked and painted.
pub fn save_decode(bytes: &[u8]) -> [Option<SaveError>; 2] {
    let repaired = repair(bytes);
    let second = World::load(&repaired)
        .map(|world| exercise(world, &repaired))
        .err();
    [
        if repaired == bytes {
            second.clone()
        } else {
            World::load(bytes).map(|world| exercise(world, bytes)).err()
        },
        second,
    ]
}

/// The bytes of a save, with a length and checksum that fit them.
pub fn repair(bytes: &[u8]) -> Vec<u8> {
    let mut repaired = bytes.to_vec();
    if let Some((envelope, body)) = repaired.split_at_mut_checked(16) {
        envelope[8..].copy_from_slice(
            [bytes.len() as u32, crc32fast::hash(body)]
                .map(u32::to_le_bytes)
                .as_flattened(),
        );
    }
    repaired
}

fn exercise(mut world: World, bytes: &[u8]) {
    assert!(
        world.save() == bytes,
        "an accepted save encodes to other bytes"
    );
    assert_eq!(audit(&world), Ok(()), "an accepted save breaks a rule");
    if !world.couriers().is_empty() {
        world.tick(37);
        assert_eq!(
            audit(&world),
            Ok(()),
            "an accepted save breaks a rule once it runs"
        );
    }
    let camera = crate::Camera {
        size: Some(Size::clamped(8, 8)),
        ..Default::default()
    };
    let view = camera.view(&world);
    RIG.with(|rig| {
        rig.player(&Scenario::new(world))
            .and_then(|mut it| it.frame(&view))
            .expect("it paints")
    });
}

/// The first part of the input under `name`, and the rest as `0.png`, `1.png` and so on.
fn unpack(mut bytes: &[u8], name: &str) -> Memory {
    let names = [name.into()]
        .into_iter()
        .chain((0..).map(|index| format!("{index}.png").into()));
    let mut folder = Memory::default();
    for name in names {
        let end = bytes
            .windows(FILE_SEPARATOR.len())
            .position(|window| window == FILE_SEPARATOR);
        folder
            .0
            .insert(name, bytes[..end.unwrap_or(bytes.len())].to_vec());
        let Some(end) = end else { break };
        bytes = &bytes[end + FILE_SEPARATOR.len()..];
    }
    folder
}

/// Reads a manifest and its images. Whatever is accepted prepares within budget and paints opaque ramps.
pub fn profile_decode(bytes: &[u8]) -> bool {
    let Ok(art) = Reader::new(&unpack(bytes, "profile.toml")).profile(Path::new("profile.toml"))
    else {
        return false;
    };
    if !art.is_empty() {
        assert!(
            Painter::new(&art).art_bytes().ramps <= 3 << 20,
            "the ramp art is over budget"
        );
        let mut scenario = Scenario {
            art,
            ..four_ramps()
        };
        scenario.camera.size = Some(Size::PIXEL);
        let opaque = Vec::from_iter(Invariant::named("opaque-tread"));
        assert_eq!(
            RIG.with(|rig| violations(rig, &scenario, &opaque))
                .first()
                .map(|it| &it.sentence),
            None
        );
    }
    true
}

/// Reads a scenario. Whatever is accepted prints, and parses back equal.
pub fn scenario_decode(bytes: &[u8]) -> bool {
    let read = |folder: &Memory| {
        Reader::new(folder)
            .generating_at_most(MAX_GENERATED_CELLS)
            .scenario(Path::new("case.toml"))
    };
    let Ok(scenario) = read(&unpack(bytes, "case.toml")) else {
        return false;
    };
    let Bundle {
        text,
        attachments: mut folder,
        ..
    } = Bundle::new(&scenario, "case");
    folder.0.insert("case.toml".into(), text.clone().into());
    let again = read(&folder)
        .unwrap_or_else(|error| panic!("a printed scenario does not parse: {error}\n{text}"));
    assert!(
        again == scenario,
        "a printed scenario parses back different:\n{text}"
    );
    true
}

/// Holds a scenario to every invariant. A finding is shrunk and written under `out`, for `view`.
pub fn play(scenario: Scenario, out: &Path) {
    RIG.with(|rig| {
        let examined =
            crate::check(rig, &scenario, &INVARIANTS, |_| true).expect("the core is usable");
        if let Some(mut failure) = Failure::found(rig.subject(), examined) {
            failure.shrink(&INVARIANTS, || true);
            failure
                .write(out, &[])
                .unwrap_or_else(|error| eprintln!("{error}"));
            panic!("{failure}");
        }
    });
}
