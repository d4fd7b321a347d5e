//! The browser's local storage, as a place for the same save code that a disk has.
//!
//! It is the one store that can be written within the last frame of a closing tab, but it has no lock, and each tab
//! reads from a cache that can be a moment behind. So two tabs that save at once can write over each other.
//! The one that loses is told by a `storage` event, and puts its entries back.

use std::io;

use bevy::prelude::*;
use red_ink::{
    base::decode,
    platform::Storage,
    save::{Edit, SaveStore, ScoreBoard},
};
use wasm_bindgen::prelude::*;

use crate::host;

pub struct LocalStorage;

impl Storage for LocalStorage {
    fn place(&self, name: &str) -> String {
        format!("{name} in this browser's storage")
    }

    fn lock(&self) -> io::Result<Box<dyn Send>> {
        Ok(Box::new(()))
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(host::read_save(name).map_err(refused)?.map(String::into_bytes))
    }

    fn replace(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        host::write_save(name, &String::from_utf8_lossy(contents)).map_err(refused)
    }

    fn set_aside(&self, name: &str, aside: &str) -> io::Result<()> {
        self.replace(aside, &self.read(name)?.ok_or(io::ErrorKind::NotFound)?)
    }

    fn list(&self) -> io::Result<Vec<(String, u64)>> {
        let sized = |name: String| Ok((name.clone(), self.read(&name)?.map_or(0, |bytes| bytes.len() as u64)));
        host::list_saves().map_err(refused)?.into_iter().map(sized).collect()
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        host::remove_save(name).map_err(refused)
    }

    /// A site has about 5 MB in all, which the scores must never run short of.
    fn room_for_replays(&self) -> u64 {
        1 << 20
    }
}

fn refused(thrown: JsValue) -> io::Error {
    if thrown == "full" { io::ErrorKind::StorageFull } else { io::ErrorKind::PermissionDenied }.into()
}

/// Puts back whatever `scores.json` held when this tab wrote it a moment ago, and another tab has since written over.
#[wasm_bindgen(js_name = putBack)]
pub fn put_back(written: &str) {
    let store = SaveStore::new(LocalStorage);
    let restored = decode::<ScoreBoard>("scores.json", written.as_bytes()).and_then(|ours| {
        let (merge, stored) = (Edit::Merge(ours.entries().to_vec()), store.open::<ScoreBoard>()?.document);
        let mut merged = stored.clone();
        merged.apply(&merge);
        // Writing for nothing would have two tabs answer each other for ever.
        if merged == stored { Ok(()) } else { store.update(|board: &mut ScoreBoard| board.apply(&merge)).map(drop) }
    });
    if let Err(error) = restored {
        warn!("the scores could not be put back: {error}");
    }
}
