//! The text over the map: the status, the news, the steps and the keys.

use super::actions::help;
use super::session::Session;
use super::text_box::TextBox;
use rampcheck_core::{PreviewStatus, RAMP_COST, Rgb, Style};
use rampcheck_proptests::draw::Pen;

const GREEN: Rgb = Rgb(0x58e07a);
const AMBER: Rgb = Rgb(0xffb020);
pub const RED: Rgb = Rgb(0xff6a5c);
/// The list shows this many steps, around the current one.
const LISTED_STEPS: usize = 14;

pub fn preview_status(session: &Session) -> Option<&PreviewStatus> {
    Some(&session.timeline.state()?.preview()?.status)
}

/// The status line, and the current violation.
pub fn header(session: &Session) -> TextBox {
    let view = session.viewport.view();
    let mut status = Vec::new();
    if let Some(tool) = session.tools.in_hand {
        status.push(format!("tool {tool:?}"));
    }
    status.push(format!("zoom {}%", view.zoom.percent()));
    status.push(format!("turn {}", view.turn.quarters()));
    if let Some(state) = session.timeline.state() {
        let has_own_art =
            view.style == Style::Profile && !session.timeline.scenario().art.is_empty();
        let art = if has_own_art { "profile" } else { "built-in" };
        status.push(format!("layers {:?}", view.layers));
        status.push(format!("art {art}"));
        status.push(format!("funds {}", state.world().funds()));
        status.push(format!("tick {}", state.world().ticks()));
    }
    let clock = if session.is_running {
        "running"
    } else {
        "paused"
    };
    status.push(clock.into());

    let mut header = TextBox::default();
    header.add(
        status.join("   ").to_lowercase() + "   H help",
        Pen::FAINT_INK,
    );
    if let Some(diagnosis) = session.inspector.diagnosis() {
        let violation = &diagnosis.violation;
        let title = format!(
            "{} fails after step {}",
            violation.invariant, violation.step
        );
        let place = session.inspector.place();
        header.add(
            format!("{title}   ({place})   D evidence   V next"),
            Pen::MARK,
        );
        header.add(
            violation.sentence.lines().next().unwrap_or_default(),
            Pen::INK,
        );
    }
    header
}

/// What a release would buy, what came of the last action, and whether a check is running.
pub fn add_news(footer: &mut TextBox, session: &Session) {
    match preview_status(session) {
        Some(PreviewStatus::Affordable(_)) => {
            footer.add(format!("Release to buy this ramp for {RAMP_COST}."), GREEN);
        }
        Some(PreviewStatus::Unaffordable(_)) => {
            footer.add(
                format!("This ramp costs {RAMP_COST}, which is more than is left."),
                AMBER,
            );
        }
        Some(PreviewStatus::Refused(reason)) => {
            footer.add(format!("No ramp here: {reason}."), RED);
            // In a drag, the notice would only say the same.
            if session.tools.drag().is_some() {
                return;
            }
        }
        None => {}
    }
    match &session.notice {
        Ok(news) => footer.add(news, Pen::INK),
        Err(complaint) => footer.add(complaint.to_string(), RED),
    }
    if session.inspector.is_checking() {
        footer.add("Checking every step...", AMBER);
    }
}

pub fn keys(session: &Session) -> TextBox {
    let mut keys = TextBox::default();
    for line in help(session.timeline.subject()) {
        keys.add(line, Pen::INK);
    }
    keys
}

pub fn steps(session: &Session) -> TextBox {
    let timeline = &session.timeline;
    let steps = &timeline.scenario().steps;
    let position = timeline.position();
    let failing = session.inspector.diagnosis().map(|it| it.violation.step);
    let centred_end = position + LISTED_STEPS / 2;
    let last = centred_end.max(LISTED_STEPS).min(steps.len());
    let first = last.saturating_sub(LISTED_STEPS) + 1;

    let mut list = TextBox::default();
    list.add(
        format!("step {position} of {}   , . walk", steps.len()),
        Pen::FAINT_INK,
    );
    for number in first..=last {
        let (note, colour) = if failing == Some(number) {
            (" fails", Pen::MARK)
        } else if timeline.refusal(number).is_some() {
            (" refused", RED)
        } else if number > position {
            ("", Pen::FAINT_INK)
        } else {
            ("", Pen::INK)
        };
        let cursor = if number == position { '>' } else { ' ' };
        let step = steps[number - 1];
        list.add(format!("{cursor}{number:>3} {step}{note}"), colour);
    }
    list
}
