//! The scenario format.

use super::{folder, read_case, read_text, strategies};
use proptest::collection::vec;
use proptest::prelude::any;
use proptest::sample::{Index, select};
use proptest::{prop_assert, prop_assert_eq, proptest};
use rampcheck_core::{Cell, Gesture, Step, Tool};
use rampcheck_proptests::files::{Bundle, Reader, four_ramps};
use std::path::Path;

const MAP: &str = "[map]\nlevels = [[0, 1]]\n";

/// The text of a scenario with these steps, of which the first is on line 4.
fn text_with_steps(steps: &[Step]) -> String {
    let mut scenario = four_ramps();
    scenario.steps = steps.to_vec();
    Bundle::new(&scenario, "case").text
}

proptest! {
    #[test]
    fn any_scenario_prints_and_reads_back_equal(scenario in strategies::scenario()) {
        let name = "it's \"odd\"";
        let bundle = Bundle::new(&scenario, name);
        let text = bundle.text.clone();
        let read = Reader::new(&bundle.into_memory()).open(format!("{name}.toml").as_ref())?;
        prop_assert!(read == scenario, "{text}");
    }

    /// Long lists are parsed in batches, which must not show in what is said about them.
    #[test]
    fn a_slip_in_a_long_list_is_reported_on_its_line(
        steps in vec(strategies::step(), 1..300),
        place in any::<Index>(),
        slip in select(&["{ do = 'fly' },", "7,", ",", "{ do = 'save', at = 1 },", "{ do = ß },"]),
    ) {
        let text = text_with_steps(&steps);
        let mut lines: Vec<&str> = text.lines().collect();
        let line = 4 + place.index(steps.len());
        lines.insert(line - 1, slip);
        prop_assert_eq!(read_text(&lines.join("\n")).unwrap_err().line, Some(line));
    }

    #[test]
    fn what_is_not_toml_is_refused_wherever_its_batches_end(
        steps in vec(strategies::step(), 100..200),
        place in any::<Index>(),
        stray in select(&["[", "]", "{", "}", ",", "'", "\"", "#", "\n", "=", "\x1b"]),
    ) {
        let mut text = text_with_steps(&steps);
        text.insert_str(place.index(text.len()), stray);
        let read = read_text(&text);
        if text.parse::<toml::Table>().is_err() {
            prop_assert!(!read.unwrap_err().to_string().contains(char::is_control));
        }
    }
}

#[test]
fn a_scenario_reads_the_same_however_its_text_was_saved() {
    let text = format!("# Größe\n{}", Bundle::new(&four_ramps(), "case").text);
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |order: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(order).collect();
    let latin1: Vec<u8> = text.chars().map(|letter| letter as u8).collect();
    for bytes in [
        windows.clone().into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        latin1,
    ] {
        let read = Reader::new(&folder(&[("A.TOML", &bytes)])).open(Path::new("A.TOML"));
        assert!(read.unwrap() == four_ramps());
    }
}

#[test]
fn a_scenario_reads_the_same_however_toml_lets_it_be_written() {
    let usual = "steps = [{ do = 'remove', at = [1, 0] }, { do = 'save' }]
        [map]
        generate = { seed = -1, size = [4, 4], coal.size = 2 }";
    let unusual = "map.generate.seed = 18446744073709551615
        map.generate.size = [0x4, +4]
        map.generate.'coal.size' = 2.0
        [[steps]]
        do = 'remove'
        at = [1, 0]
        [[steps]]
        \"do\" = '''save'''";
    assert_eq!(read_text(unusual).unwrap(), read_text(usual).unwrap());
}

#[test]
fn pointer_steps_have_the_names_that_the_manual_gives() {
    let steps = "steps = [
        { do = 'tool', name = 'courier' }, { do = 'press', at = [0, 0] },
        { do = 'move', at = [1, 0] }, { do = 'let-go' }, { do = 'cancel-drag' },
    ]";
    let gestures = [
        Gesture::Select(Tool::Courier),
        Gesture::Press(Cell::new(0, 0)),
        Gesture::Move(Cell::new(1, 0)),
        Gesture::LetGo,
        Gesture::CancelDrag,
    ];
    let read = read_text(&format!("{steps}\n{MAP}")).unwrap();
    assert_eq!(read.steps, gestures.map(Step::Gesture));
}

#[test]
fn earlier_scenarios_are_limited_in_number_and_in_depth() {
    let with_earlier = |count: usize| {
        let text = format!("earlier = [{}]\n{MAP}", "'a.toml', ".repeat(count));
        read_case(&folder(&[
            ("case.toml", text.as_bytes()),
            ("a.toml", MAP.as_bytes()),
        ]))
    };
    assert_eq!(with_earlier(256).unwrap().earlier.len(), 256);
    let too_many = with_earlier(257).unwrap_err();
    assert!(too_many.cause.contains("at most 256 files"));

    let circular = read_text(&format!("earlier = ['case.toml']\n{MAP}")).unwrap_err();
    assert!(circular.cause.contains("of its own"));
}
