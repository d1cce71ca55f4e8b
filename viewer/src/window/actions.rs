//! What each key does, and which games it is offered for.

use itertools::Itertools;
use minifb::Key;
use rampcheck_core::Tool;
use rampcheck_proptests::Subject;
use rampcheck_proptests::seam::Ability;

/// What a key asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    SelectTool(Tool),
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
    Seek(isize),
    NextViolation,
    ToggleExhibit,
    ToggleOwners,
    ToggleHelp,
}

/// Every key that does something, in the order of the help. A Mac's function keys are taken, so
/// each has a letter as well.
pub const BINDINGS: &[(Key, Action)] = &[
    (Key::R, Action::SelectTool(Tool::Road)),
    (Key::P, Action::SelectTool(Tool::Ramp)),
    (Key::X, Action::SelectTool(Tool::Remove)),
    (Key::C, Action::SelectTool(Tool::Courier)),
    (Key::Escape, Action::Cancel),
    (Key::Space, Action::RunOrPause),
    (Key::Left, Action::Pan { x: -1, y: 0 }),
    (Key::Right, Action::Pan { x: 1, y: 0 }),
    (Key::Up, Action::Pan { x: 0, y: -1 }),
    (Key::Down, Action::Pan { x: 0, y: 1 }),
    (Key::Equal, Action::Zoom(1)),
    (Key::Minus, Action::Zoom(-1)),
    (Key::Z, Action::CycleZoom),
    (Key::Q, Action::Turn(-1)),
    (Key::E, Action::Turn(1)),
    (Key::A, Action::CycleStyle),
    (Key::F6, Action::CycleStyle),
    (Key::Y, Action::CycleLayers),
    (Key::F8, Action::CycleLayers),
    (Key::S, Action::Save),
    (Key::F5, Action::Save),
    (Key::L, Action::Load),
    (Key::F9, Action::Load),
    (Key::W, Action::Export),
    (Key::F2, Action::Export),
    (Key::Comma, Action::Seek(-1)),
    (Key::Period, Action::Seek(1)),
    (Key::V, Action::NextViolation),
    (Key::D, Action::ToggleExhibit),
    (Key::O, Action::ToggleOwners),
    (Key::H, Action::ToggleHelp),
    (Key::F1, Action::ToggleHelp),
];

impl Action {
    pub fn of(key: Key) -> Option<Self> {
        let &(_, action) = BINDINGS.iter().find(|&&(bound, _)| bound == key)?;
        Some(action)
    }

    /// Whether holding its key down does it again and again.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Pan { .. } | Self::Seek(_))
    }

    /// Whether a game has declared all that this needs.
    pub fn is_offered(self, subject: &Subject) -> bool {
        let can = |ability| subject.declaration().can(ability);
        match self {
            Self::SelectTool(Tool::Road) => can(Ability::Road),
            Self::SelectTool(Tool::Ramp) => can(Ability::Ramp) || can(Ability::Preview),
            Self::SelectTool(Tool::Remove) => can(Ability::Remove),
            Self::SelectTool(Tool::Courier) => can(Ability::Courier),
            Self::RunOrPause => can(Ability::Tick),
            Self::Zoom(_) | Self::CycleZoom => subject.declaration().zooms.len() > 1,
            Self::Turn(_) => can(Ability::Turn),
            Self::Save | Self::Load => can(Ability::Save),
            Self::CycleStyle | Self::CycleLayers | Self::ToggleOwners => subject.has_internals(),
            _ => true,
        }
    }

    fn help(self) -> &'static str {
        match self {
            Self::SelectTool(Tool::Road) => "R           road tool; drag to use a tool",
            Self::SelectTool(Tool::Ramp) => "P           ramp tool",
            Self::SelectTool(Tool::Remove) => "X           remove tool",
            Self::SelectTool(Tool::Courier) => "C           courier tool",
            Self::Cancel => "Esc         cancel, as a right click does",
            Self::RunOrPause => "Space       run or pause",
            Self::Pan { .. } => "Arrows      pan, as a right or middle drag does",
            Self::Zoom(_) | Self::CycleZoom => "+ - Z       zoom, as the wheel does",
            Self::Turn(_) => "Q E         turn",
            Self::CycleStyle => "A or F6     road art: the profile's or built in",
            Self::CycleLayers => "Y or F8     layers: all, roads, terrain, flat, cuts",
            Self::Save => "S or F5     save",
            Self::Load => "L or F9     load",
            Self::Export => "W or F2     write the play so far as a scenario",
            Self::Seek(_) => ", .         previous and next step",
            Self::NextViolation => "V           check the play; next violation",
            Self::ToggleExhibit => "D           a violation's evidence, or the map",
            Self::ToggleOwners => "O           colour each pixel by its owner",
            Self::ToggleHelp => "H or F1     this help",
        }
    }
}

/// A line for each thing that can be done with a game.
pub fn help(subject: &Subject) -> Vec<&'static str> {
    let actions = BINDINGS.iter().map(|&(_, action)| action);
    let offered = actions.filter(|action| action.is_offered(subject));
    offered.map(Action::help).dedup().collect()
}
