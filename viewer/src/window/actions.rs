//! What each key does, and which games it is offered for.

use minifb::Key;
use rampcheck_core::Tool;
use rampcheck_proptests::Subject;
use rampcheck_proptests::seam::Ability;

/// What a key asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Take(Tool),
    Cancel,
    RunOrPause,
    /// So many strides to the right and down.
    Pan {
        x: i32,
        y: i32,
    },
    /// So many zooms closer.
    Zoom(i32),
    CycleZoom,
    /// So many quarter turns.
    Turn(i8),
    CycleStyle,
    CycleLayers,
    Save,
    Load,
    Export,
    /// So many steps on.
    Walk(isize),
    NextViolation,
    ToggleExhibit,
    ToggleOwners,
    ToggleHelp,
}

impl Action {
    /// A Mac's function keys are taken, so each has a letter as well.
    pub fn of(key: Key) -> Option<Self> {
        Some(match key {
            Key::R => Self::Take(Tool::Road),
            Key::P => Self::Take(Tool::Ramp),
            Key::X => Self::Take(Tool::Remove),
            Key::C => Self::Take(Tool::Courier),
            Key::Escape => Self::Cancel,
            Key::Space => Self::RunOrPause,
            Key::Left => Self::Pan { x: -1, y: 0 },
            Key::Right => Self::Pan { x: 1, y: 0 },
            Key::Up => Self::Pan { x: 0, y: -1 },
            Key::Down => Self::Pan { x: 0, y: 1 },
            Key::Equal => Self::Zoom(1),
            Key::Minus => Self::Zoom(-1),
            Key::Z => Self::CycleZoom,
            Key::Q => Self::Turn(-1),
            Key::E => Self::Turn(1),
            Key::F6 | Key::A => Self::CycleStyle,
            Key::F8 | Key::Y => Self::CycleLayers,
            Key::F5 | Key::S => Self::Save,
            Key::F9 | Key::L => Self::Load,
            Key::F2 | Key::W => Self::Export,
            Key::Comma => Self::Walk(-1),
            Key::Period => Self::Walk(1),
            Key::V => Self::NextViolation,
            Key::D => Self::ToggleExhibit,
            Key::O => Self::ToggleOwners,
            Key::F1 | Key::H => Self::ToggleHelp,
            _ => return None,
        })
    }

    /// Whether holding its key down does it again and again.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Pan { .. } | Self::Walk(_))
    }

    /// Whether a game has declared all that this needs.
    pub fn is_offered(self, subject: &Subject) -> bool {
        let can = |ability| subject.declaration().can(ability);
        match self {
            Self::Take(Tool::Road) => can(Ability::Road),
            Self::Take(Tool::Ramp) => can(Ability::Ramp) || can(Ability::Preview),
            Self::Take(Tool::Remove) => can(Ability::Remove),
            Self::Take(Tool::Courier) => can(Ability::Courier),
            Self::RunOrPause => can(Ability::Tick),
            Self::Zoom(_) | Self::CycleZoom => subject.declaration().zooms.len() > 1,
            Self::Turn(_) => can(Ability::Turn),
            Self::Save | Self::Load => can(Ability::Save),
            Self::CycleStyle | Self::CycleLayers | Self::ToggleOwners => subject.has_internals(),
            Self::Cancel
            | Self::Pan { .. }
            | Self::Export
            | Self::Walk(_)
            | Self::NextViolation
            | Self::ToggleExhibit
            | Self::ToggleHelp => true,
        }
    }
}

/// Each line of the help, after one of the keys that it is about.
const HELP: [(Key, &str); 19] = [
    (Key::R, "R           road tool; drag to use a tool"),
    (Key::P, "P           ramp tool"),
    (Key::X, "X           remove tool"),
    (Key::C, "C           courier tool"),
    (Key::Escape, "Esc         cancel, as a right click does"),
    (Key::Space, "Space       run or pause"),
    (Key::Left, "Arrows      pan, as a right or middle drag does"),
    (Key::Z, "+ - Z       zoom, as the wheel does"),
    (Key::Q, "Q E         turn"),
    (Key::F6, "A or F6     road art: the profile's or built in"),
    (
        Key::F8,
        "Y or F8     layers: all, roads, terrain, flat, cuts",
    ),
    (Key::F5, "S or F5     save"),
    (Key::F9, "L or F9     load"),
    (Key::F2, "W or F2     write the play so far as a scenario"),
    (Key::Comma, ", .         previous and next step"),
    (Key::V, "V           check the play; next violation"),
    (Key::D, "D           a violation's evidence, or the map"),
    (Key::O, "O           colour each pixel by its owner"),
    (Key::F1, "H or F1     this help"),
];

/// A line for each thing that can be done with a game.
pub fn help(subject: &Subject) -> Vec<&'static str> {
    let is_offered = |key| Action::of(key).is_some_and(|action| action.is_offered(subject));
    let offered = HELP.into_iter().filter(|&(key, _)| is_offered(key));
    offered.map(|(_, line)| line).collect()
}
