//! `include_dir!` notices a changed file, but not a new one.

fn main() {
    for folder in ["rules", "levels", "last-stands", "maps", "models/cast", "models/bosses", "editions"] {
        println!("cargo::rerun-if-changed=../../assets/{folder}");
    }
}
