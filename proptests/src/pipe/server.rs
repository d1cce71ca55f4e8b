//! Speaks the protocol for a game in this process.

use super::hello::write_hello;
use super::request::{Framing, Pair, Request, read_colour};
use super::{MAX_SAVE_BYTES, Malformed, PROTOCOL, read_file};
use crate::files::encode_png;
use crate::seam::{Declaration, Game, GameError};
use crate::subject::{Subject, caught};
use rampcheck_core::ScreenPixel;
use serde_json::{Value, json};
use std::fs;
use std::io::{self, BufRead, Read, Write};
use std::path::Path;
use std::sync::Arc;

/// Room for `start` on the largest map, with a ground on every cell.
const MAX_REQUEST_BYTES: u64 = 512 << 20;

/// Makes this program a game for `--game`: answers on standard output until standard input ends.
///
/// ```no_run
/// use rampcheck_proptests::{Subject, pipe};
/// # use rampcheck_core::Painter as MyPainter;
///
/// fn main() -> std::io::Result<()> {
///     pipe::serve(&Subject::default().with_painter::<MyPainter>())
/// }
/// ```
pub fn serve(subject: &Subject) -> io::Result<()> {
    let mut game = subject.launch().map_err(io::Error::other)?;
    let input = io::stdin().lock();
    match serve_game(subject.declaration(), &mut *game, input, io::stdout()) {
        // The other end has gone, which means the same as closed input.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

/// Answers requests until the input ends.
///
/// A bad request, and an error or panic of the game, is answered with `{"error": …}`.
fn serve_game(
    declaration: &Declaration,
    game: &mut dyn Game,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    let mut server = Server {
        declaration,
        game,
        has_map: false,
    };
    loop {
        let mut line = Vec::new();
        let mut limited = input.by_ref().take(MAX_REQUEST_BYTES);
        if limited.read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        if !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        if !line.trim_ascii().is_empty() {
            output.write_all(format!("{}\n", server.reply_to(&line)).as_bytes())?;
            output.flush()?;
        }
    }
}

struct Server<'a> {
    declaration: &'a Declaration,
    game: &'a mut dyn Game,
    /// Whether a `start` or `load` has succeeded since the last panic.
    has_map: bool,
}

/// Why a request was not carried out.
#[derive(Debug, thiserror::Error)]
enum RequestError {
    #[error("bad request: {0}")]
    BadRequest(#[from] Malformed),
    #[error(transparent)]
    Game(#[from] GameError),
}

impl Server<'_> {
    fn reply_to(&mut self, line: &[u8]) -> Value {
        match caught(|| self.answer(line)) {
            Ok(Ok(reply)) => reply,
            Ok(Err(RequestError::Game(GameError::Refused(reason)))) => json!({ "refused": reason }),
            Ok(Err(error)) => json!({ "error": error.to_string() }),
            Err(panic) => {
                self.has_map = false;
                json!({ "error": panic })
            }
        }
    }

    fn answer(&mut self, line: &[u8]) -> Result<Value, RequestError> {
        let request: Request = serde_json::from_slice(line).map_err(Malformed::new)?;
        self.admit(&request)?;
        let game = &mut *self.game;
        match request {
            Request::Hello { .. } => return Ok(write_hello(self.declaration)),
            Request::Pick { framing, at } => return pick(game, framing, at),
            Request::Start(start) => {
                game.start(&Arc::new(start.map()?))?;
                self.has_map = true;
            }
            Request::Load { file } => {
                game.load(&read_file(&file, MAX_SAVE_BYTES, "the save")?)?;
                self.has_map = true;
            }
            Request::Save { file } => write_file(&file, &game.save()?)?,
            Request::Frame {
                framing,
                background,
                file,
            } => {
                let mut view = framing.view()?;
                if let Some(colour) = background {
                    view.background = read_colour(&colour)?;
                }
                write_file(&file, &encode_png(&game.frame(&view)?))?;
            }
            _ => game.play(request.step().expect("every other request plays a step"))?,
        }
        Ok(json!({}))
    }

    /// Keeps from the game what it has not declared, or is not ready for.
    fn admit(&self, request: &Request) -> Result<(), Malformed> {
        if let Some(ability) = request.ability()
            && !self.declaration.can(ability)
        {
            let name = ability.name();
            return Err(Malformed::new(format!("`hello` does not offer `{name}`")));
        }
        match request {
            Request::Hello { protocol } if *protocol != PROTOCOL => {
                Err(Malformed::new(format!("the protocol must be {PROTOCOL}")))
            }
            Request::Hello { .. } | Request::Start(_) | Request::Load { .. } => Ok(()),
            _ if self.has_map => Ok(()),
            _ => Err(Malformed::new("`start` must come first")),
        }
    }
}

fn pick(game: &mut dyn Game, framing: Framing, [x, y]: [u32; 2]) -> Result<Value, RequestError> {
    let view = framing.view()?;
    if x >= view.size.width() || y >= view.size.height() {
        return Err(Malformed::new("`at` lies outside the frame").into());
    }
    let cell = game.pick(&view, ScreenPixel { x, y })?;
    Ok(json!({ "cell": cell.map(Pair::from) }))
}

fn write_file(path: &Path, bytes: &[u8]) -> Result<(), Malformed> {
    fs::write(path, bytes).map_err(|cause| Malformed::new(format!("{}: {cause}", path.display())))
}

#[cfg(test)]
mod tests {
    use super::serve_game;
    use crate::pipe::request::Request;
    use crate::seam::{Ability, Declaration, Game, GameError};
    use rampcheck_core::{Cell, Frame, Map, Step, View};
    use std::sync::Arc;

    const START: &str = r#"{"do": "start", "levels": [[0]]}"#;

    /// Notes its steps, refuses a release and can't paint.
    #[derive(Default)]
    struct Recorder(Vec<Step>);

    impl Game for Recorder {
        fn start(&mut self, _: &Arc<Map>) -> Result<(), GameError> {
            Ok(())
        }

        fn frame(&mut self, _: &View) -> Result<Frame, GameError> {
            panic!("out of paint");
        }

        fn play(&mut self, step: Step) -> Result<(), GameError> {
            self.0.push(step);
            match step {
                Step::Release => Err(GameError::Refused("no preview".into())),
                _ => Ok(()),
            }
        }
    }

    fn replies(game: &mut Recorder, requests: &[&str]) -> Vec<String> {
        let mut declaration = Declaration::core();
        declaration.abilities.remove(&Ability::Save);
        let input = requests.join("\n");
        let mut output = Vec::new();
        serve_game(&declaration, game, input.as_bytes(), &mut output).unwrap();
        let output = String::from_utf8(output).unwrap();
        output.lines().map(String::from).collect()
    }

    #[test]
    fn every_step_arrives_as_it_was_sent() {
        let from = Cell::new(1, -2);
        let to = Cell::new(3, 4);
        for step in [
            Step::Road { from, to },
            Step::Ramp { from, to },
            Step::Preview { from, to },
            Step::Courier { from, to },
            Step::Remove { at: to },
            Step::Tick { count: 5 },
            Step::Release,
            Step::Cancel,
        ] {
            let request = Request::playing(step).unwrap();
            let line = serde_json::to_string(&request).unwrap();
            let mut game = Recorder::default();
            replies(&mut game, &[START, &line]);
            assert_eq!(game.0, [step]);
        }
    }

    #[test]
    fn every_request_gets_one_reply_whatever_goes_wrong() {
        let frame = r#"{"do":"frame","size":[1,1],"corner":[0,0],"zoom":100,"file":""}"#;
        let pick = r#"{"do":"pick","size":[1,1],"corner":[0,0],"zoom":100,"at":[1,0]}"#;
        let exchanges = [
            ("nonsense", "bad request"),
            (r#"{"do": "hello", "protocol": 2}"#, "must be 1"),
            (r#"{"do": "cancel"}"#, "`start` must come first"),
            (START, "{}"),
            (r#"{"do": "fly"}"#, "unknown variant `fly`"),
            (r#"{"do": "save", "file": ""}"#, "does not offer `save`"),
            (r#"{"do": "release"}"#, r#"{"refused":"no preview"}"#),
            (pick, "outside the frame"),
            (frame, "out of paint"),
            (r#"{"do": "cancel"}"#, "`start` must come first"),
        ];
        let requests = exchanges.map(|(request, _)| request);
        let replies = replies(&mut Recorder::default(), &requests);
        assert_eq!(replies.len(), requests.len());
        for (reply, (request, expected)) in replies.iter().zip(exchanges) {
            assert!(reply.contains(expected), "{request}: {reply}");
        }
    }
}
