//! One frame of the window: the map, and the text over it.

use super::inspector::describe;
use super::session::Session;
use rampcheck_core::*;
use rampcheck_proptests::draw::{GLYPH_WIDTH, LINE_HEIGHT, Pen};
use rampcheck_proptests::files::step_text;
use rampcheck_proptests::report;
use rampcheck_proptests::seam::Projection;

const PANEL: Rgb = Rgb(0x10141c);
const TEXT: Rgb = Rgb(0xdfe3ea);
const DIM: Rgb = Rgb(0x7d8696);
const GREEN: Rgb = Rgb(0x58e07a);
const AMBER: Rgb = Rgb(0xffb020);
const RED: Rgb = Rgb(0xff6a5c);
const PINK: Rgb = Rgb(0xff7ae0);
const PADDING: i32 = 5;
/// The list shows this many steps, around the current one.
const LISTED_STEPS: usize = 14;

const HELP: &str = "\
R P X C      road, ramp, remove and courier tool; drag to use
Esc          cancel a drag, as a right click does
Space        run or pause
Arrows       pan, as a middle drag does
Z, wheel     zoom
Q E          turn
F6           road art: the profile's or built in
F8           layers: all, roads, terrain, flat
F5 F9        save to a file, and load it
F2           export the play so far as a scenario
, .          previous and next step
V            check the play, and go to the next violation
D            flip between expected, actual and difference
O            colour each pixel by its owner
F1           this help";

type Line = (String, Rgb);

pub fn draw(session: &Session) -> Frame {
    let size = session.view.size;
    let (width, height) = (size.width() as i32, size.height() as i32);
    let comparison = session.inspector.comparison(size);
    let painted = if comparison.is_some() {
        Err(String::new())
    } else {
        Ok(map(session))
    };
    let mut frame = painted.unwrap_or_else(|_| Frame::filled(size, session.view.background));
    let pen = &mut Pen(&mut frame);
    if let Some((_, picture)) = &comparison {
        pen.paste(
            (
                (width - picture.size().width() as i32) / 2,
                (height - picture.size().height() as i32) / 2 + LINE_HEIGHT,
            ),
            picture,
        );
    }
    let columns = ((width - 2 * PADDING) / GLYPH_WIDTH).max(1) as usize;
    let wrapped = |lines: Vec<Line>| -> Vec<Line> {
        lines
            .iter()
            .flat_map(|(text, colour)| {
                textwrap::wrap(text, columns)
                    .into_iter()
                    .map(|line| (line.into(), *colour))
            })
            .collect()
    };
    let (top, bottom) = (
        wrapped(headline(session, comparison.map(|(name, _)| name))),
        wrapped(footer(session)),
    );
    panel(pen, (0, 0), width, &top);
    panel(pen, (0, height - panel_height(&bottom)), width, &bottom);
    let side = if session.shows_help {
        HELP.lines().map(|line| (line.into(), TEXT)).collect()
    } else {
        steps(session)
    };
    let widest = side
        .iter()
        .map(|(text, _)| text.chars().count() as i32)
        .max()
        .unwrap_or_default();
    panel(
        pen,
        (0, panel_height(&top) + 1),
        widest * GLYPH_WIDTH + 2 * PADDING,
        &side,
    );
    frame
}

fn panel_height(lines: &[Line]) -> i32 {
    lines.len() as i32 * (LINE_HEIGHT + 2) + 2 * PADDING
}

fn panel(pen: &mut Pen, (left, top): (i32, i32), width: i32, lines: &[Line]) {
    pen.fill((left, top), (width, panel_height(lines)), PANEL);
    for ((text, colour), y) in lines
        .iter()
        .zip((top + PADDING + 1..).step_by(LINE_HEIGHT as usize + 2))
    {
        pen.text((left + PADDING, y), text, *colour);
    }
}

fn map(
    Session {
        play,
        view,
        inspector,
        pointer,
        shows_owners,
        ..
    }: &Session,
) -> Frame {
    let (mut frame, map) = (Frame::default(), play.game().world().map());
    play.player.with_scene(view, |painter, scene| {
        if *shows_owners {
            let mut owners = Frame::default();
            painter.paint_owners(scene, view, &mut owners);
            frame = report::owner_colours(&owners);
        } else {
            painter.paint(scene, view, &mut frame);
        }
    });
    if let Some(violation) = inspector
        .violation()
        .filter(|violation| violation.step == play.position())
    {
        report::mark(&mut frame, view, &Projection::CORE, map, violation);
    }
    if let Some(Drag { tool, from, to }) = pointer.drag() {
        let (cells, colour) = match (tool, play.game().preview().map(|preview| &preview.verdict)) {
            (Tool::Ramp, Some(Verdict::Refused(_))) => (vec![from, to], RED),
            (Tool::Ramp, _) => (Vec::new(), TEXT),
            (Tool::Road, _) => (road_cells(from, to).collect(), TEXT),
            (Tool::Courier, _) => (vec![from, to], TEXT),
            (Tool::Remove, _) => (vec![to], RED),
        };
        report::outline(
            &mut frame,
            view,
            report::tops(view, &Projection::CORE, map, cells),
            colour,
        );
    }
    frame
}

fn headline(session: &Session, compared: Option<&str>) -> Vec<Line> {
    let Session {
        view,
        inspector,
        tool,
        running,
        ..
    } = session;
    let world = session.play.game().world();
    let status = format!(
        "funds {}   tool {tool:?}   tick {} {}   zoom {}%   turn {}   layers {:?}   art {}",
        world.funds(),
        world.ticks(),
        if *running { "running" } else { "paused" },
        view.zoom.percent(),
        view.turn.quarters(),
        view.layers,
        if view.style == Style::BuiltIn || session.play.scenario.art.is_empty() {
            "built-in"
        } else {
            "profile"
        },
    );
    let mut lines = vec![(status.to_lowercase() + "   F1 help", DIM)];
    if let Some(violation) = inspector.violation() {
        let (number, count) = (inspector.current + 1, inspector.violations.len());
        let flip = match compared {
            Some(name) => format!("   showing: {}   D next", name.to_uppercase()),
            None if violation.comparison.is_some() => "   D expected, actual, difference".into(),
            None => String::new(),
        };
        let title = format!(
            "{} fails after step {}   ({number} of {count}, V next){flip}",
            violation.invariant, violation.step
        );
        lines.extend([(title, PINK), (violation.sentence.clone(), TEXT)]);
    }
    lines
}

fn footer(session: &Session) -> Vec<Line> {
    let (game, view) = (session.play.game(), &session.view);
    let news = match (
        game.preview().map(|preview| &preview.verdict),
        &session.notice,
    ) {
        (Some(Verdict::Affordable(_)), _) => {
            (format!("Release to buy this ramp for {RAMP_COST}."), GREEN)
        }
        (Some(Verdict::Unaffordable(_)), _) => (
            format!(
                "This ramp costs {RAMP_COST}, and only {} is left.",
                game.world().funds()
            ),
            AMBER,
        ),
        (Some(Verdict::Refused(reason)), _) => (format!("No ramp here: {reason}."), RED),
        (None, Ok(news)) => (news.clone(), TEXT),
        (None, Err(complaint)) => (complaint.clone(), RED),
    };
    let complaint = session
        .notice
        .clone()
        .err()
        .filter(|_| game.preview().is_some() && session.pointer.drag().is_none());
    let under_pointer = describe(
        game,
        view,
        session.pick(view, session.mouse),
        view.world_pixel(session.mouse),
    );
    complaint
        .map(|text| (text, RED))
        .into_iter()
        .chain([news, (under_pointer, DIM)])
        .collect()
}

fn steps(
    Session {
        play, inspector, ..
    }: &Session,
) -> Vec<Line> {
    let (steps, position) = (&play.scenario.steps, play.position());
    let first = (position + LISTED_STEPS / 2)
        .min(steps.len())
        .saturating_sub(LISTED_STEPS);
    let line = |(index, &step): (usize, &Step)| {
        let (note, colour) = match play.results.get(index) {
            _ if inspector
                .violation()
                .is_some_and(|violation| violation.step == index + 1) =>
            {
                (" fails", PINK)
            }
            Some(Err(_)) => (" refused", RED),
            Some(Ok(())) => ("", TEXT),
            None => ("", DIM),
        };
        (
            format!(
                "{}{:>3} {}{note}",
                if index + 1 == position { '>' } else { ' ' },
                index + 1,
                step_text(step)
            ),
            colour,
        )
    };
    let title = (
        format!("step {position} of {}   , . walk", steps.len()),
        DIM,
    );
    [title]
        .into_iter()
        .chain(
            steps
                .iter()
                .enumerate()
                .skip(first)
                .take(LISTED_STEPS)
                .map(line),
        )
        .collect()
}
