//! `import`: makes or extends a mod from an ordinary glTF file.

use std::{
    fs,
    path::{Path, PathBuf},
};

use clap::Args;
use red_ink_modding::{
    Written,
    import::{self, Imported, Sort},
};
use red_ink_sim::data::{Fault, text};
use strum::VariantArray;

use super::{
    Failure,
    failure::{print, read},
    flags,
};
use crate::{
    assets::{i18n, mods},
    base::{Hero, Language},
};

/// Of the file, and of each that it names.
const LARGEST_FILE: u64 = 256 << 20;
/// Letters in a name.
const LONGEST_NAME: usize = 24;

#[derive(Args)]
pub(super) struct Import {
    /// A .glb or .gltf file, with its textures inside it or where it says they are
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// What it becomes
    #[arg(long = "as", value_name = "SORT", value_parser = flags::one_of::<Sort>())]
    sort: Sort,
    /// What the rules and the levels call it. A hero's is what the player sees
    #[arg(long)]
    name: String,
    /// The mod's folder, which is made if need be
    #[arg(long, value_name = "DIR")]
    into: PathBuf,
    /// A gun's length, or the height of anything else
    #[arg(long, value_name = "METRES", value_parser = |text: &str| within(text, 0.01, 100.0))]
    size: Option<f32>,
    /// Turn a gun or a thing to the left
    #[arg(long, value_name = "DEGREES", allow_hyphen_values = true, value_parser = |text: &str| within(text, -360.0, 360.0))]
    turn: Option<f32>,
    /// Whose place a hero takes [default: vera]
    #[arg(long, value_name = "HERO", value_parser = flags::one_of::<Hero>())]
    replaces: Option<Hero>,
}

fn within(text: &str, least: f32, most: f32) -> Result<f32, String> {
    text.parse()
        .ok()
        .filter(|it| (least..=most).contains(it))
        .ok_or(format!("expected a number from {least} to {most}"))
}

impl Import {
    pub fn run(self) -> Result<(), Failure> {
        self.check_flags()?;
        let folder = self.file.parent().unwrap_or(Path::new(""));
        let beside = |uri: &str| read(&folder.join(uri), LARGEST_FILE).map_err(|fault| fault.to_string());
        // A mod may be faulty for want of this very file.
        let data = mods::load(Some(&self.into)).or_else(|_| mods::load(None))?;
        let import = import::Import {
            sort: self.sort,
            name: self.name.trim(),
            size: self.size,
            turn: self.turn.unwrap_or(0.0).to_radians(),
            replaces: self.replaces.unwrap_or_default(),
            data: &data,
        };
        let imported = import.run(&read(&self.file, LARGEST_FILE)?, &beside);
        let Imported { art, drafts, messages, flags, notes } =
            imported.map_err(|cause| Fault::new(self.file.display(), cause))?;
        let drafts = drafts.into_iter().filter(|(path, _)| !self.into.join(path).exists());
        let files: Written = art.into_iter().chain(drafts).chain(self.texts_with(&messages)?).collect();

        // Nothing is written unless the mod would then play.
        mods::load_with(&self.into, &files)?;
        files.iter().try_for_each(|(path, contents)| keep(&self.into.join(path), contents))?;
        notes.iter().try_for_each(print)?;
        print(format_args!("To see it: red-ink --mod {} {flags}", quoted(&self.into)))
    }

    fn check_flags(&self) -> Result<(), Fault> {
        let (name, is_a_hero) = (self.name.trim(), self.sort == Sort::Hero);
        let is_plain = |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit() || "-_".contains(letter);
        let fault = |flag: &str, cause: &str| Err(Fault::new(flag, cause));
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.contains(char::is_control) {
            fault("--name", &format!("it must be one line of 1 to {LONGEST_NAME} letters"))
        } else if !is_a_hero && (!name.chars().all(is_plain) || name.starts_with('-')) {
            fault("--name", "it names files too, so it takes small letters, digits and hyphens, as in `ray-gun`")
        } else if self.turn.is_some() && matches!(self.sort, Sort::Body | Sort::Hero) {
            fault("--turn", "a humanoid is turned by its own skeleton")
        } else if self.replaces.is_some() && !is_a_hero {
            fault("--replaces", "it is for `--as hero`")
        } else if self.into.is_file() {
            fault("--into", &format!("{} is a file, not a folder", self.into.display()))
        } else {
            Ok(())
        }
    }

    /// The mod's file for each language, with these messages in it.
    fn texts_with(&self, messages: &[(String, String)]) -> Result<Written, Fault> {
        let mut texts = Written::new();
        for path in Language::VARIANTS.iter().filter(|_| !messages.is_empty()).map(|&it| i18n::path_in_a_mod(it)) {
            let file = self.into.join(&path);
            let old = if file.exists() { read(&file, LARGEST_FILE)? } else { Vec::new() };
            let is_replaced =
                |line: &str| messages.iter().any(|(id, _)| line.split('=').next().map(str::trim_end) == Some(id));
            let old = text(&file.display().to_string(), &old)?;
            let kept = old.lines().filter(|line| !is_replaced(line)).map(|line| format!("{line}\n"));
            // In Fluent, anything but a plain word is safest as a string, which is written as in JSON.
            let added = messages.iter().map(|(id, words)| format!("{id} = {{ {} }}\n", serde_json::json!(words)));
            texts.push((path, kept.chain(added).collect::<String>().into()));
        }
        Ok(texts)
    }
}

/// A file that it replaces is kept beside it, since someone may have worked on that.
fn keep(path: &Path, contents: &[u8]) -> Result<(), Failure> {
    if fs::read(path).is_ok_and(|old| old == contents) {
        return Ok(());
    }
    path.parent().into_iter().try_for_each(fs::create_dir_all).map_err(Failure::writing(path))?;
    let mut spares = (1..).map(|number| path.with_added_extension(format!("old{number}")));
    if let Some(spare) = spares.find(|spare| !spare.exists()).filter(|_| path.exists()) {
        fs::copy(path, &spare).map_err(Failure::writing(&spare))?;
        print(format_args!("Kept the file that was there as {}", spare.display()))?;
    }
    fs::write(path, contents).map_err(Failure::writing(path))?;
    print(format_args!("Wrote {}", path.display()))
}

fn quoted(path: &Path) -> String {
    let path = path.display().to_string();
    if path.contains(' ') { format!("\"{path}\"") } else { path }
}
