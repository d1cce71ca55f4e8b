//! Turns a panic into its message, without the noise of printing it.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    /// While this thread is catching, the message of its last panic.
    static CATCHING: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Runs `work`. A panic in it comes back as a phrase that starts with "panicked". Panics elsewhere
/// are still reported as they were before.
pub fn caught<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let earlier = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            CATCHING.with_borrow_mut(|catching| match catching {
                Some(message) => *message = info.to_string().replace('\n', " "),
                None => earlier(info),
            });
        }));
    });
    let outer = CATCHING.replace(Some(String::new()));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    let message = CATCHING
        .replace(outer)
        .filter(|message| !message.is_empty());
    result.map_err(|_| message.unwrap_or_else(|| "panicked".into()))
}
