//! From minifb's callbacks and polled state to events.

use minifb::{InputCallback, Key, MouseButton, MouseMode, Window};
use rampcheck_core::{ScreenPixel, Size};
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::mpsc::Sender;

const BUTTONS: [MouseButton; 3] = [MouseButton::Left, MouseButton::Middle, MouseButton::Right];
/// Holding any other key down presses it once.
const REPEATING: [Key; 6] = [
    Key::Left,
    Key::Right,
    Key::Up,
    Key::Down,
    Key::Comma,
    Key::Period,
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Key(Key),
    Move(ScreenPixel),
    /// With whether it went down.
    Button(MouseButton, bool),
    /// With whether it was turned away from the user.
    Wheel(bool),
    Resize(Size),
    /// The window gained or lost the focus.
    Focus(bool),
}

/// Keys come by callback, since polling loses short taps.
struct Keys {
    held: Rc<RefCell<Vec<Key>>>,
    events: Sender<Event>,
}

impl InputCallback for Keys {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, key: Key, down: bool) {
        let mut held = self.held.borrow_mut();
        if down && (!held.contains(&key) || REPEATING.contains(&key)) {
            self.events.send(Event::Key(key)).ok();
        }
        held.retain(|&other| other != key);
        held.extend(down.then_some(key));
    }
}

pub struct Input {
    events: Sender<Event>,
    held: Rc<RefCell<Vec<Key>>>,
    /// The last of each kind of polled event, in the order in which changes are sent.
    state: [Event; 6],
}

impl Input {
    pub fn new(window: &mut Window, size: Size, events: Sender<Event>) -> Self {
        let held = Rc::default();
        window.set_input_callback(Box::new(Keys {
            held: Rc::clone(&held),
            events: events.clone(),
        }));
        Self {
            events,
            held,
            state: Self::state(size, false, ScreenPixel::default(), |_| false),
        }
    }

    fn state(
        size: Size,
        focused: bool,
        at: ScreenPixel,
        down: impl Fn(MouseButton) -> bool,
    ) -> [Event; 6] {
        let [left, middle, right] = BUTTONS.map(|button| Event::Button(button, down(button)));
        [
            Event::Resize(size),
            Event::Focus(focused),
            Event::Move(at),
            right,
            middle,
            left,
        ]
    }

    /// Sends whatever has changed since the last call.
    pub fn poll(&mut self, window: &mut Window) {
        let ((width, height), focused) = (window.get_size(), window.is_active());
        let (x, y) = window.get_mouse_pos(MouseMode::Clamp).unwrap_or_default();
        let (size, at) = (
            Size::clamped(width as u32, height as u32),
            ScreenPixel {
                x: x as u32,
                y: y as u32,
            },
        );
        let state = Self::state(size, focused, at, |button| window.get_mouse_down(button));
        let changes = state
            .into_iter()
            .zip(std::mem::replace(&mut self.state, state))
            .filter(|(new, old)| new != old);
        let wheel = window
            .get_scroll_wheel()
            .filter(|&(_, y)| y != 0.0)
            .map(|(_, y)| Event::Wheel(y > 0.0));
        for event in changes.map(|(new, _)| new).chain(wheel) {
            if event == Event::Focus(false) {
                // Their releases will go to another window.
                self.held.borrow_mut().clear();
            }
            self.events.send(event).ok();
        }
    }
}
