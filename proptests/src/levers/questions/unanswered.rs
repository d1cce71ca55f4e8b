//! The reasons why some arms may not answer a question.

/// Why a question has no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unanswered {
    /// It needs an arm that changes only the controls of this family.
    NeedsFamilyArm(String),
    /// It needs an arm that switches a kind off.
    NeedsOffArm,
    /// It needs an arm with all these prefixes off.
    NeedsAllOff(Vec<String>),
    /// It needs an arm for each of these prefixes, with only that one off.
    NeedsEachOff(Vec<String>),
    /// The arm with this label is the right one, but changed nothing.
    ChangedNothing(String),
    /// The arm with this label sets the right controls to zero, but that switched nothing off.
    NotOff(String),
    /// Switching kinds off changed no other family.
    NoEffectSeen,
    /// Switching kinds off changed only what it is allowed to.
    Allowed,
    /// Of the family, only the kinds with this prefix are on the map.
    OnlyOne(String),
    /// Arms with equal controls disagree.
    Unrepeatable,
    /// Another arm should be the baseline.
    WrongBaseline,
}
