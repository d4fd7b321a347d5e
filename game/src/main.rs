//! The desktop binary.

fn main() -> std::process::ExitCode {
    red_ink::cli::main()
}
