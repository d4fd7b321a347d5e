//! The desktop binary. It is a console program, so that a shell waits for it, and it also starts well from an icon.

use std::{
    env,
    io::{IsTerminal, stderr},
    process::ExitCode,
};

fn main() -> ExitCode {
    let is_bare = env::args_os().len() == 1;
    #[cfg(windows)]
    if is_bare {
        close_own_console();
    }
    red_ink::cli::main(|failure| {
        if is_bare && !stderr().is_terminal() {
            let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
            dialog.set_title("Red Ink has stopped").set_description(failure).show();
        }
    })
}

/// Before Windows 11 24H2, which heeds the manifest, an icon opens a console for the game alone.
#[cfg(windows)]
#[expect(unsafe_code, reason = "both calls only need a list of the length that is given")]
fn close_own_console() {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

    let mut sharers = [0; 2];
    unsafe {
        if GetConsoleProcessList(sharers.as_mut_ptr(), 2) == 1 {
            FreeConsole();
        }
    }
}
