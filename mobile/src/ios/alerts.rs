//! The system's own alerts, which need none of the game's drawing.
#![expect(unsafe_code, reason = "these bindings are all marked unsafe, and need only the main thread")]

use std::ptr::NonNull;

use block2::RcBlock;
use objc2_foundation::NSString;
use objc2_ui_kit::{UIAlertAction, UIAlertActionStyle, UIAlertController, UIAlertControllerStyle};

use super::{main_thread, sheets::present};

/// Calls `then` once the player has answered, or at once if there is no window to ask in.
pub(super) fn tell(headline: &str, detail: &str, then: fn()) {
    let (headline, detail, ok) = (NSString::from_str(headline), NSString::from_str(detail), NSString::from_str("OK"));
    let answered = RcBlock::new(move |_: NonNull<UIAlertAction>| then());
    let alert = unsafe {
        let alert = UIAlertController::alertControllerWithTitle_message_preferredStyle(
            Some(&headline),
            Some(&detail),
            UIAlertControllerStyle::Alert,
            main_thread(),
        );
        let style = UIAlertActionStyle::Default;
        alert.addAction(&UIAlertAction::actionWithTitle_style_handler(
            Some(&ok),
            style,
            Some(&answered),
            main_thread(),
        ));
        alert
    };
    if !present(&alert) {
        then();
    }
}

/// Gives the cause of something that the player asked for and did not get.
pub(super) fn mishap(cause: &str) {
    tell("Red Ink", cause, || {});
}
