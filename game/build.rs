//! Watches the assets, and gives a Windows binary its icon and manifest.

use std::{env, io};

fn main() -> io::Result<()> {
    // `include_dir!` notices a changed file, but not a new one.
    for folder in ["../assets/music", "../assets/sounds", "../assets/textures", "windows"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon("windows/icon.ico")
        .set_manifest_file("windows/manifest.xml")
        .set("ProductName", "Red Ink")
        .set("FileDescription", "Red Ink")
        .compile()
}
