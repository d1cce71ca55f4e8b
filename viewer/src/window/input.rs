//! From minifb's callbacks and polled state to events.

use super::actions::Action;
use super::wheel::Wheel;
use minifb::{InputCallback, Key, MouseButton, MouseMode, Window};
use rampcheck_core::{ScreenPixel, Size};
use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;
use std::sync::mpsc::Sender;
use std::time::Instant;

/// The right button comes first, so that a cancel is seen before a release.
const BUTTONS: [MouseButton; 3] = [MouseButton::Right, MouseButton::Middle, MouseButton::Left];

/// Something that the user did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Key(Key),
    Move(ScreenPixel),
    Press(MouseButton),
    Release(MouseButton),
    /// So many notches away from the user.
    Wheel(i32),
    Resize(Size),
    FocusLost,
}

/// Sends the events of one window.
pub struct Input {
    events: Sender<Event>,
    held_keys: Rc<RefCell<HashSet<Key>>>,
    held_buttons: [bool; BUTTONS.len()],
    size: Size,
    has_focus: bool,
    mouse: ScreenPixel,
    wheel: Wheel,
}

impl Input {
    pub fn new(window: &mut Window, size: Size, events: Sender<Event>) -> Self {
        let held_keys = Rc::default();
        window.set_input_callback(Box::new(Keyboard {
            held: Rc::clone(&held_keys),
            events: events.clone(),
        }));
        Self {
            events,
            held_keys,
            held_buttons: Default::default(),
            size,
            has_focus: false,
            mouse: ScreenPixel::default(),
            wheel: Wheel::new(),
        }
    }

    /// Sends whatever has changed since the last call.
    pub fn poll(&mut self, window: &mut Window) {
        let (width, height) = window.get_size();
        let size = Size::clamped(width as u32, height as u32);
        if size != self.size {
            self.size = size;
            self.send(Event::Resize(size));
        }
        // On macOS minifb's answer can't be trusted.
        let has_focus = cfg!(target_os = "macos") || window.is_active();
        if self.has_focus && !has_focus {
            // Their releases will go to another window.
            self.held_keys.borrow_mut().clear();
            self.send(Event::FocusLost);
        }
        self.has_focus = has_focus;
        self.poll_mouse(window);
    }

    fn poll_mouse(&mut self, window: &Window) {
        let (x, y) = window.get_mouse_pos(MouseMode::Clamp).unwrap_or_default();
        let mouse = ScreenPixel {
            x: x as u32,
            y: y as u32,
        };
        if mouse != self.mouse {
            self.mouse = mouse;
            self.send(Event::Move(mouse));
        }
        for (index, button) in BUTTONS.into_iter().enumerate() {
            let is_down = window.get_mouse_down(button);
            match (self.held_buttons[index], is_down) {
                (false, true) => self.send(Event::Press(button)),
                (true, false) => self.send(Event::Release(button)),
                _ => {}
            }
            self.held_buttons[index] = is_down;
        }
        let (_, delta) = window.get_scroll_wheel().unwrap_or_default();
        let notches = self.wheel.turn(delta, Instant::now());
        if notches != 0 {
            self.send(Event::Wheel(notches));
        }
    }

    /// If the session has ended, the main loop is about to learn of it.
    fn send(&self, event: Event) {
        self.events.send(event).ok();
    }
}

/// Keys come by callback, since polling loses short taps.
struct Keyboard {
    held: Rc<RefCell<HashSet<Key>>>,
    events: Sender<Event>,
}

impl InputCallback for Keyboard {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, key: Key, is_down: bool) {
        let mut held = self.held.borrow_mut();
        if !is_down {
            held.remove(&key);
            return;
        }
        let is_new = held.insert(key);
        if is_new || Action::of(key).is_some_and(Action::repeats) {
            self.events.send(Event::Key(key)).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Event, Keyboard};
    use minifb::{InputCallback, Key};
    use std::sync::mpsc;

    #[test]
    fn a_held_key_repeats_only_if_it_pans_or_walks() {
        let (events, received) = mpsc::channel();
        let held = Default::default();
        let mut keyboard = Keyboard { held, events };
        for key in [Key::F5, Key::F5, Key::Left, Key::Left] {
            keyboard.set_key_state(key, true);
        }
        keyboard.set_key_state(Key::F5, false);
        keyboard.set_key_state(Key::F5, true);
        let sent: Vec<_> = received.try_iter().collect();
        assert_eq!(
            sent,
            [Key::F5, Key::Left, Key::Left, Key::F5].map(Event::Key)
        );
    }
}
