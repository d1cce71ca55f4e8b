//! One frame of the window: the map or an exhibit, and the text over it.

use super::hover::describe;
use super::hud::{self, RED, preview_status};
use super::session::Session;
use super::text_box::{LINE_PITCH, TextBox};
use rampcheck_core::{Cell, Drag, Frame, PreviewStatus, Tool, road_cells};
use rampcheck_proptests::draw::Pen;
use rampcheck_proptests::report::{Marker, owner_colours};
use rampcheck_proptests::seam::GameError;

/// What the window shows now.
pub fn draw(session: &mut Session) -> Frame {
    if session.shows_exhibit
        && let Some(frame) = exhibit(session)
    {
        return frame;
    }
    let size = session.viewport.view().size;
    let width = size.width() as i32;
    let mut footer = TextBox::default();
    let mut frame = map(session).unwrap_or_else(|error| {
        footer.add(failure_text(&error), RED);
        Frame::filled(size, Pen::PAPER)
    });
    hud::add_news(&mut footer, session);
    let view = session.viewport.view();
    footer.add(
        describe(&mut session.timeline, &view, session.mouse),
        Pen::FAINT_INK,
    );

    let footer = footer.wrapped(width);
    footer.draw(&mut frame, size.height() as i32 - footer.height(), width);
    let header = hud::header(session).wrapped(width);
    header.draw(&mut frame, 0, width);
    let side = if session.shows_help {
        hud::keys(session)
    } else {
        hud::steps(session)
    };
    side.draw(&mut frame, header.height() + 1, side.width());
    frame
}

/// The picture of the current violation, if there is one.
fn exhibit(session: &Session) -> Option<Frame> {
    let diagnosis = session.inspector.diagnosis()?;
    let size = session.viewport.view().size;
    let picture = &diagnosis.exhibit.picture;
    let mut header = TextBox::default();
    let place = session.inspector.place();
    let keys = "D the map and its steps   V next violation   H help";
    header.add(format!("violation {place}   {keys}"), Pen::FAINT_INK);

    let mut frame = Frame::filled(size, Pen::PAPER);
    let left = size.width().saturating_sub(picture.size().width()) / 2;
    Pen(&mut frame).paste(left as i32, LINE_PITCH, picture);
    header.draw(&mut frame, 0, size.width() as i32);
    Some(frame)
}

/// The game's own frame, with the violation and the drag marked.
fn map(session: &mut Session) -> Result<Frame, GameError> {
    let view = session.viewport.view();
    let player = session.timeline.player().filter(|_| session.shows_owners);
    let mut frame = match player.and_then(|player| player.owners(&view)) {
        Some(owners) => owner_colours(&owners),
        None => session.timeline.frame(&view)?.clone(),
    };
    let timeline = &session.timeline;
    let marker = Marker {
        view,
        projection: timeline.subject().declaration().projection,
        map: timeline.map(),
    };
    if let Some(diagnosis) = session.inspector.diagnosis()
        && diagnosis.violation.step == timeline.position()
    {
        marker.outline_violation(&mut frame, &diagnosis.violation);
    }
    // The core's own drag may be one that a scenario's steps left open.
    let drag = match timeline.state() {
        Some(state) => state.drag(),
        None => session.tools.drag(),
    };
    if let Some(drag) = drag {
        outline_drag(&mut frame, &marker, drag, preview_status(session));
    }
    Ok(frame)
}

fn outline_drag(frame: &mut Frame, marker: &Marker, drag: Drag, preview: Option<&PreviewStatus>) {
    let Drag { tool, from, to } = drag;
    let mut outline = |cells: &[Cell], colour| marker.outline_cells(frame, cells, colour);
    match (tool, preview) {
        (Tool::Ramp, Some(PreviewStatus::Refused(_))) => outline(&[from, to], RED),
        // The game draws the preview itself.
        (Tool::Ramp, Some(_)) => {}
        (Tool::Ramp | Tool::Courier, _) => outline(&[from, to], Pen::INK),
        (Tool::Road, _) => outline(&Vec::from_iter(road_cells(from, to)), Pen::INK),
        (Tool::Remove, _) => outline(&[to], RED),
    }
}

fn failure_text(error: &GameError) -> String {
    let what = match error {
        GameError::Failed(phrase) => format!("The game {phrase}"),
        GameError::Refused(reason) => format!("The game refuses to paint: {reason}"),
        GameError::Unusable(cause) => format!("The game can't be shown: {cause}"),
    };
    format!("{what}\nGoing back a step with `,` starts it again.")
}
