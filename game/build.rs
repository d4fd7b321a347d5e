//! Lists the art and the sound, and gives a Windows binary its icon and manifest.

use std::{env, fs, io, path::Path};

/// Each with its files' extension. The simulation builds in the rules and the bodies.
const FOLDERS: [(&str, &str); 4] = [("models", "glb"), ("music", "ogg"), ("sounds", "ogg"), ("textures", "png")];

/// `PATHS` in order, and their `CONTENTS`. A browser downloads those, so it is built with none.
fn list_assets() -> io::Result<String> {
    let mut paths = Vec::new();
    for (folder, extension) in FOLDERS {
        println!("cargo::rerun-if-changed=../assets/{folder}");
        for entry in fs::read_dir(format!("../assets/{folder}"))? {
            let name = entry?.file_name();
            if Path::new(&name).extension().is_some_and(|its| its == extension) {
                paths.push(format!("{folder}/{}", name.display()));
            }
        }
    }
    paths.sort();
    let is_embedded = env::var("CARGO_CFG_TARGET_FAMILY").as_deref() != Ok("wasm");
    let include = |path| format!("include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/../assets/{path}\"))");
    let contents = paths.iter().filter(|_| is_embedded).map(include).collect::<Vec<_>>().join(", ");
    Ok(format!("pub(crate) static PATHS: &[&str] = &{paths:?};\nstatic CONTENTS: &[&[u8]] = &[{contents}];\n"))
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=windows");
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")).join("assets.rs"), list_assets()?)?;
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
