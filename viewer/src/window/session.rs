//! What the window shows, and what each event does to it.

use super::files::Files;
use super::inspector::Inspector;
use super::play::Play;
use super::{Event, Launch};
use minifb::{Key, MouseButton};
use rampcheck_core::*;
use rampcheck_proptests::files::{Disk, FileError, Reader, step_text, write_save};
use rampcheck_proptests::{Camera, Rig};

/// The zooms that Z and the wheel step through.
const ZOOMS: [i32; 10] = [25, 35, 50, 70, 100, 150, 200, 300, 400, 800];
/// How far an arrow key pans, in screen pixels.
const PAN: i32 = 48;

pub struct Session {
    pub rig: Rig,
    pub play: Play,
    pub inspector: Inspector,
    pub view: View,
    pub tool: Tool,
    pub pointer: Pointer,
    pub mouse: ScreenPixel,
    pub running: bool,
    pub shows_owners: bool,
    pub shows_help: bool,
    /// What came of the last action: news, or a complaint.
    pub notice: Result<String, String>,
    /// The world pixel that a middle drag holds on to.
    grip: Option<WorldPixel>,
    files: Files,
}

impl Session {
    pub fn new(
        Launch {
            scenario,
            file,
            subject,
            invariants,
            camera,
            inspect,
            ..
        }: Launch,
        size: Size,
    ) -> Self {
        let (files, play) = (
            Files::new(file.as_deref(), &scenario),
            Play::new(scenario, subject.clone()),
        );
        let own = camera.or(play.scenario.camera).view(play.game().world());
        let mut session = Self {
            rig: Rig::new(subject),
            play,
            inspector: Inspector::new(invariants),
            view: View { size, ..own }.centred_on(own.world_pixel(own.middle())),
            tool: Tool::default(),
            pointer: Pointer::default(),
            mouse: ScreenPixel::default(),
            running: false,
            shows_owners: false,
            shows_help: false,
            notice: Ok("Drag across a step to buy a ramp. F1 lists the keys.".into()),
            grip: None,
            files,
        };
        if inspect {
            session.next_violation();
        }
        // The command line has the last word.
        let (found, middle) = (
            session.view,
            session.view.world_pixel(session.view.middle()),
        );
        let chosen = Camera {
            size: Some(size),
            ..camera
        }
        .or(Camera {
            corner: None,
            ..found.into()
        })
        .view(session.play.game().world());
        session.view = if camera.corner.is_none() && chosen.turn == found.turn {
            chosen.centred_on(middle)
        } else {
            chosen
        };
        session
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Key(key) => self.key(key),
            Event::Move(at) => {
                self.mouse = at;
                self.view = self
                    .grip
                    .map_or(self.view, |grip| self.view.showing(grip, at));
                let step = self
                    .pointer
                    .drag()
                    .and_then(|_| self.pointer.hover(self.cell_at(at)?));
                self.apply(step);
            }
            Event::Button(MouseButton::Left, true) => {
                if let Some(cell) = self.cell_at(self.mouse) {
                    self.pointer.press(self.tool, cell);
                }
            }
            Event::Button(MouseButton::Left, false) => {
                let step = self.pointer.release();
                self.apply(step);
            }
            Event::Button(MouseButton::Middle, down) => {
                self.grip = down.then(|| self.view.world_pixel(self.mouse))
            }
            Event::Button(MouseButton::Right, true) => self.key(Key::Escape),
            Event::Button(..) | Event::Focus(true) => {}
            Event::Focus(false) => self.drop_drag(),
            Event::Wheel(closer) => {
                self.zoom(self.next_zoom(closer).unwrap_or(self.view.zoom), self.mouse)
            }
            Event::Resize(size) => {
                self.drop_drag();
                self.view = View { size, ..self.view }
                    .centred_on(self.view.world_pixel(self.view.middle()));
            }
        }
    }

    pub fn tick(&mut self) {
        self.inspector.forget();
        self.play.add(Step::Tick { count: 1 }).ok();
    }

    fn key(&mut self, key: Key) {
        let pan = |view: View, x: i32, y: i32| {
            view.corner.offset(
                x * PAN * 100 / view.zoom.percent(),
                y * PAN * 100 / view.zoom.percent(),
            )
        };
        match key {
            Key::R => self.tool = Tool::Road,
            Key::P => self.tool = Tool::Ramp,
            Key::X => self.tool = Tool::Remove,
            Key::C => self.tool = Tool::Courier,
            Key::Space if self.running => self.running = false,
            Key::Space => {
                // A tick in the middle of the steps would drop those still to come.
                self.play.seek(usize::MAX);
                self.running = true;
            }
            Key::O => self.shows_owners ^= true,
            Key::F1 => self.shows_help ^= true,
            Key::Escape => {
                self.drop_drag();
                self.apply(self.play.game().preview().map(|_| Step::Cancel));
                self.shows_help = false;
            }
            Key::Left => self.view.corner = pan(self.view, -1, 0),
            Key::Right => self.view.corner = pan(self.view, 1, 0),
            Key::Up => self.view.corner = pan(self.view, 0, -1),
            Key::Down => self.view.corner = pan(self.view, 0, 1),
            Key::Z => self.zoom(
                self.next_zoom(true).unwrap_or(Zoom::MIN),
                self.view.middle(),
            ),
            Key::Q => self.reframe(View {
                turn: self.view.turn.plus(-1),
                ..self.view
            }),
            Key::E => self.reframe(View {
                turn: self.view.turn.plus(1),
                ..self.view
            }),
            Key::F6 => {
                self.view.style = if self.view.style == Style::Profile {
                    Style::BuiltIn
                } else {
                    Style::Profile
                }
            }
            Key::F8 => {
                let cycle = [Layers::All, Layers::Roads, Layers::Terrain, Layers::Flat];
                let next = cycle
                    .into_iter()
                    .skip_while(|&layers| layers != self.view.layers)
                    .nth(1);
                self.reframe(View {
                    layers: next.unwrap_or_default(),
                    ..self.view
                });
            }
            Key::Comma => self.seek(self.play.position().saturating_sub(1)),
            Key::Period => self.seek(self.play.position() + 1),
            Key::V => self.next_violation(),
            Key::D => self.inspector.flip(),
            Key::F5 => self.notice = self.save().map_err(|error| error.to_string()),
            Key::F9 => self.notice = self.load().map_err(|error| error.to_string()),
            Key::F2 => {
                let exported = self.files.export(&self.play.so_far(self.view));
                self.notice = exported
                    .map(|path| format!("Exported {}.", path.display()))
                    .map_err(|error| error.to_string());
            }
            _ => {}
        }
    }

    fn apply(&mut self, step: Option<Step>) {
        let Some(step) = step else { return };
        self.inspector.forget();
        let done = step_text(step);
        self.notice = self
            .play
            .add(step)
            .map(|()| format!("Done: {done}."))
            .map_err(|reason| format!("Refused: {reason}."));
    }

    fn drop_drag(&mut self) {
        let step = self.pointer.cancel();
        self.apply(step);
        self.grip = None;
    }

    fn save(&mut self) -> Result<String, FileError> {
        write_save(&self.files.slot, &self.play.game().save())?;
        self.apply(Some(Step::Save));
        Ok(format!("Saved {}.", self.files.slot.display()))
    }

    fn load(&mut self) -> Result<String, FileError> {
        let slot = &self.files.slot;
        if !slot.exists() {
            return Err(FileError::new(
                slot,
                "this scene has not been saved yet; F5 saves it",
            ));
        }
        self.play
            .load(&Reader::new(&Disk).save_bytes(slot)?)
            .map_err(FileError::at(slot))?;
        self.pointer.cancel();
        self.inspector.forget();
        Ok(format!("Loaded {}.", slot.display()))
    }

    fn seek(&mut self, position: usize) {
        self.pointer.cancel();
        self.running = false;
        self.play.seek(position);
        self.notice = match self.play.results.last() {
            Some(Err(reason)) => Err(format!(
                "Step {} is refused: {reason}.",
                self.play.position()
            )),
            _ => Ok(String::new()),
        };
    }

    fn next_violation(&mut self) {
        let Some(violation) = self.inspector.next(&self.rig, &self.play.scenario).cloned() else {
            self.notice = Ok("No invariant is broken. F1 lists the keys.".into());
            return;
        };
        self.seek(violation.step);
        self.view = violation.focus(self.view, self.play.game().world());
    }

    fn next_zoom(&self, closer: bool) -> Option<Zoom> {
        let mut zooms = ZOOMS.into_iter().map(Zoom::clamped);
        if closer {
            zooms.find(|&zoom| zoom > self.view.zoom)
        } else {
            zooms.rfind(|&zoom| zoom < self.view.zoom)
        }
    }

    fn zoom(&mut self, zoom: Zoom, about: ScreenPixel) {
        self.view = View { zoom, ..self.view }.showing(self.view.world_pixel(about), about);
    }

    /// Changes the turn or the layers, keeping the cell in the middle where it is.
    fn reframe(&mut self, view: View) {
        let (world, middle) = (
            self.play.game().world(),
            self.view.world_pixel(self.view.middle()),
        );
        self.view = match self.cell_at(self.view.middle()) {
            Some(cell) => {
                let [before, after] =
                    [self.view, view].map(|view| view.centre_of(world.map(), cell));
                view.centred_on(middle.offset(after.x - before.x, after.y - before.y))
            }
            None => Camera {
                corner: None,
                ..view.into()
            }
            .view(world),
        };
    }

    pub fn pick(&self, view: &View, at: ScreenPixel) -> Owner {
        let picked = self
            .play
            .player
            .with_scene(view, |painter, scene| painter.pick(scene, view, at));
        picked.unwrap_or_default()
    }

    /// The cell that a tool acts on. Previews don't count, or one would move the cell that it is dragged to.
    pub fn cell_at(&self, at: ScreenPixel) -> Option<Cell> {
        let world = self.play.game().world();
        let bare = || {
            self.pick(
                &View {
                    layers: Layers::Terrain,
                    ..self.view
                },
                at,
            )
        };
        let end = |id: RampId, half| {
            let link = world
                .ramps()
                .get(usize::from(id.0))
                .map(|ramp| ramp.link)
                .or_else(|| self.play.game().preview()?.verdict.link())?
                .turned(self.view.turn);
            Some(
                if half == Half::First {
                    link.a
                } else {
                    link.b()
                }
                .turned(self.view.turn.inverse()),
            )
        };
        let terrain = |owner| {
            if let Owner::Top(cell) | Owner::Face(cell, _) = owner {
                Some(cell)
            } else {
                None
            }
        };
        match self.pick(&self.view, at) {
            Owner::Ramp { id, half, .. }
                if self.view.layers == Layers::Flat || usize::from(id.0) < world.ramps().len() =>
            {
                end(id, half)
            }
            Owner::Courier(id) if self.view.layers == Layers::Flat => {
                world.couriers().get(usize::from(id.0)).map(|it| it.at)
            }
            Owner::Ramp { .. } | Owner::Courier(_) => terrain(bare()),
            owner => terrain(owner),
        }
    }
}
