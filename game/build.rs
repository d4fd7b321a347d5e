//! `include_dir!` notices a changed file, but not a new one.

fn main() {
    for folder in ["music", "sounds", "textures"] {
        println!("cargo::rerun-if-changed=../assets/{folder}");
    }
}
