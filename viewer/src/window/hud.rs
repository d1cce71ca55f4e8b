//! One frame of the window: the map or an exhibit, and the text over it.

use super::actions::help;
use super::hover::describe;
use super::session::Session;
use super::text_box::{LINE_PITCH, TextBox};
use rampcheck_core::{Drag, Frame, PreviewStatus, RAMP_COST, Rgb, Style, Tool, road_cells};
use rampcheck_proptests::draw::{FAINT_INK, INK, MARK, PAPER, Pen};
use rampcheck_proptests::files::step_text;
use rampcheck_proptests::report::{Marker, owner_colours};
use rampcheck_proptests::seam::GameError;

const GREEN: Rgb = Rgb(0x58e07a);
const AMBER: Rgb = Rgb(0xffb020);
const RED: Rgb = Rgb(0xff6a5c);
/// The list shows this many steps, around the current one.
const LISTED_STEPS: usize = 14;

/// What the window shows now.
pub fn draw(session: &mut Session) -> Frame {
    if let Some(frame) = exhibit(session) {
        return frame;
    }
    let size = session.viewport.view().size;
    let width = size.width() as i32;
    let mut footer = TextBox::default();
    let mut frame = map(session).unwrap_or_else(|error| {
        footer.add(failure_text(&error), RED);
        Frame::filled(size, PAPER)
    });
    add_news(&mut footer, session);
    let view = session.viewport.view();
    footer.add(describe(&mut session.play, &view, session.mouse), FAINT_INK);

    let footer = footer.wrapped(width);
    footer.draw(&mut frame, size.height() as i32 - footer.height(), width);
    let header = header(session).wrapped(width);
    header.draw(&mut frame, 0, width);
    let side = if session.shows_help {
        keys(session)
    } else {
        steps(session)
    };
    side.draw(&mut frame, header.height() + 1, side.width());
    frame
}

fn exhibit(session: &Session) -> Option<Frame> {
    let finding = session
        .inspector
        .finding()
        .filter(|_| session.shows_exhibit)?;
    let size = session.viewport.view().size;
    let picture = &finding.exhibit.picture;
    let mut header = TextBox::default();
    let place = session.inspector.place();
    let keys = "D the map and its steps   V next violation   H help";
    header.add(format!("violation {place}   {keys}"), FAINT_INK);

    let mut frame = Frame::filled(size, PAPER);
    let left = size.width().saturating_sub(picture.size().width()) / 2;
    Pen(&mut frame).paste(left as i32, LINE_PITCH, picture);
    header.draw(&mut frame, 0, size.width() as i32);
    Some(frame)
}

/// The game's own frame, with the violation and the drag marked.
fn map(session: &mut Session) -> Result<Frame, GameError> {
    let view = session.viewport.view();
    let player = session.play.player().filter(|_| session.shows_owners);
    let mut frame = match player.and_then(|player| player.owners(&view)) {
        Some(owners) => owner_colours(&owners),
        None => session.play.frame(&view)?.clone(),
    };
    let play = &session.play;
    let marker = Marker {
        view,
        projection: play.subject().declaration().projection,
        map: play.map(),
    };
    if let Some(finding) = session.inspector.finding()
        && finding.violation.step == play.position()
    {
        marker.outline_violation(&mut frame, &finding.violation);
    }
    let drag = play
        .state()
        .map_or(session.tools.drag(), |state| state.drag());
    if let Some(Drag { tool, from, to }) = drag {
        let (cells, colour) = match (tool, preview_status(session)) {
            (Tool::Ramp, Some(PreviewStatus::Refused(_))) => (vec![from, to], RED),
            // The preview speaks for itself.
            (Tool::Ramp, Some(_)) => (Vec::new(), INK),
            (Tool::Ramp | Tool::Courier, _) => (vec![from, to], INK),
            (Tool::Road, _) => (road_cells(from, to).collect(), INK),
            (Tool::Remove, _) => (vec![to], RED),
        };
        marker.outline_cells(&mut frame, &cells, colour);
    }
    Ok(frame)
}

fn preview_status(session: &Session) -> Option<&PreviewStatus> {
    Some(&session.play.state()?.preview()?.status)
}

fn failure_text(error: &GameError) -> String {
    let what = match error {
        GameError::Failed(phrase) => format!("The game {phrase}"),
        GameError::Refused(reason) => format!("The game refuses to paint: {reason}"),
        GameError::Unusable(cause) => format!("The game can't be shown: {cause}"),
    };
    format!("{what}\nGoing back a step with `,` starts it again.")
}

fn header(session: &Session) -> TextBox {
    let view = session.viewport.view();
    let mut status = Vec::new();
    if let Some(tool) = session.tools.in_hand {
        status.push(format!("tool {tool:?}"));
    }
    status.push(format!("zoom {}%", view.zoom.percent()));
    status.push(format!("turn {}", view.turn.quarters()));
    if let Some(state) = session.play.state() {
        let has_own_art = view.style == Style::Profile && !session.play.scenario().art.is_empty();
        let art = if has_own_art { "profile" } else { "built-in" };
        status.push(format!("layers {:?}", view.layers));
        status.push(format!("art {art}"));
        status.push(format!("funds {}", state.world().funds()));
        status.push(format!("tick {}", state.world().ticks()));
    }
    status.push(
        if session.is_running {
            "running"
        } else {
            "paused"
        }
        .into(),
    );

    let mut header = TextBox::default();
    header.add(status.join("   ").to_lowercase() + "   H help", FAINT_INK);
    if let Some(finding) = session.inspector.finding() {
        let violation = &finding.violation;
        let title = format!(
            "{} fails after step {}",
            violation.invariant, violation.step
        );
        let place = session.inspector.place();
        header.add(format!("{title}   ({place})   D evidence   V next"), MARK);
        header.add(violation.sentence.lines().next().unwrap_or_default(), INK);
    }
    header
}

fn add_news(footer: &mut TextBox, session: &Session) {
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
        Ok(news) => footer.add(news, INK),
        Err(complaint) => footer.add(complaint.to_string(), RED),
    }
    if session.inspector.is_checking() {
        footer.add("Checking every step...", AMBER);
    }
}

fn keys(session: &Session) -> TextBox {
    let mut keys = TextBox::default();
    for line in help(session.play.subject()) {
        keys.add(line, INK);
    }
    keys
}

fn steps(session: &Session) -> TextBox {
    let play = &session.play;
    let steps = &play.scenario().steps;
    let position = play.position();
    let failing = session.inspector.finding().map(|it| it.violation.step);
    let last = (position + LISTED_STEPS / 2)
        .max(LISTED_STEPS)
        .min(steps.len());
    let first = last.saturating_sub(LISTED_STEPS) + 1;

    let mut list = TextBox::default();
    list.add(
        format!("step {position} of {}   , . walk", steps.len()),
        FAINT_INK,
    );
    for number in first..=last {
        let (note, colour) = if failing == Some(number) {
            (" fails", MARK)
        } else if play.refusal(number).is_some() {
            (" refused", RED)
        } else if number > position {
            ("", FAINT_INK)
        } else {
            ("", INK)
        };
        let cursor = if number == position { '>' } else { ' ' };
        let step = step_text(steps[number - 1]);
        list.add(format!("{cursor}{number:>3} {step}{note}"), colour);
    }
    list
}
