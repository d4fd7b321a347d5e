//! Turns an artist's ordinary files into what Red Ink draws. docs/modding.md is its manual.
//!
//! ```text
//! any glTF file -> import -> a mod's files -> finish -> the layout of docs/art.md -> the renderer
//! ```
//!
//! [`import`] runs once, and writes files that an artist can go on editing. [`finish`] runs whenever a mod is read, so
//! the renderer knows only one layout, and is never handed more than it can draw.

mod atlas;
pub mod finish;
pub mod import;
pub mod limits;
mod mesh;
mod model;
mod picture;
mod portrait;

/// Reads a file by its path, or says why it cannot.
pub type Read<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, String>;

/// Files, each with its path in a mod.
pub type Written = Vec<(String, Vec<u8>)>;
