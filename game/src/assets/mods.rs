//! A mod: a folder of files that is laid over the built-in ones.

use std::{fs, path::Path};

use red_ink_sim::data::{Data, Fault, Files, text};

use crate::{
    assets::{
        atlas::{LARGEST_TEXTURE, MIP_LEVELS},
        built_in, model,
    },
    platform::read_at_most,
};

/// Each folder that is read, with its files' extension. Anything else, such as an editor's backup, is left alone.
const FOLDERS: [(&str, &str); 8] = [
    ("rules", "ron"),
    ("levels", "ron"),
    ("last-stands", "ron"),
    ("maps", "ron"),
    ("models", "glb"),
    ("models/cast", "glb"),
    ("models/bosses", "glb"),
    ("textures", "png"),
];
const LARGEST_FILE: u64 = 32 << 20;
const MOST_FILES: usize = 1000;

/// The files of one extension in a folder of the mod, by their paths in it, in order.
fn listed(root: &Path, folder: &str, extension: &str) -> Vec<String> {
    let names = fs::read_dir(root.join(folder)).into_iter().flatten().flatten().map(|entry| entry.file_name());
    let names = names.filter(|name| Path::new(name).extension().is_some_and(|its| its == extension));
    let mut paths: Vec<String> = names
        .filter_map(|name| name.into_string().ok().filter(|name| !name.starts_with('.')))
        .map(|name| if folder.is_empty() { name } else { format!("{folder}/{name}") })
        .collect();
    paths.sort();
    paths
}

pub(crate) fn paths(root: &Path) -> impl Iterator<Item = String> {
    FOLDERS.into_iter().flat_map(|(folder, extension)| listed(root, folder, extension))
}

/// The game's data, with a mod over it if one is given. The faults of a mod's own files are placed in its folder.
pub(crate) fn load(root: Option<&Path>) -> Result<Data, Vec<Fault>> {
    let Some(root) = root else { return Data::check(Files::built_in()) };
    fs::read_dir(root).map_err(|error| vec![Fault::new(root.display(), error)])?;
    overlay(root).map_err(|faults| in_folder(root, faults))
}

pub(crate) fn in_folder(root: &Path, faults: Vec<Fault>) -> Vec<Fault> {
    let placed = |Fault { place, cause }: Fault| {
        let file = root.join(place.split([':', ',']).next().unwrap_or_default());
        let line = line_of(&file, &place, &cause).map(|line| format!(", line {line}")).unwrap_or_default();
        Fault { place: if file.is_file() { format!("{}{line}", root.join(place).display()) } else { place }, cause }
    };
    faults.into_iter().map(placed).collect()
}

/// A fault in a name is found only once the whole file is read, so its line is looked for: that of the name that the
/// cause quotes, from the entry that the place quotes on.
fn line_of(file: &Path, place: &str, cause: &str) -> Option<usize> {
    let quoted = |words: &str| words.split('`').nth(1).map(|name| format!("\"{name}\""));
    let is_ron = file.extension().is_some_and(|it| it == "ron") && !place.contains(':');
    let bytes = is_ron.then(|| read_at_most(file, LARGEST_FILE).ok())??;
    let text = text("", &bytes).ok()?;
    let entry =
        quoted(place).and_then(|entry| text.find(&format!("name: {entry}")).or(text.find(&format!("{entry}:"))));
    let name = quoted(cause).and_then(|name| text[entry.unwrap_or(0)..].find(&name));
    Some(text[..name.map(|at| at + entry.unwrap_or(0)).or(entry)?].matches('\n').count() + 1)
}

/// A folder such as `level/` or `Last_Stands/` was surely meant to be read.
fn misspelt_folders(root: &Path) -> impl Iterator<Item = Fault> {
    let stem = |name: &str| name.to_lowercase().replace(['-', '_', ' '], "").trim_end_matches('s').to_owned();
    fs::read_dir(root).into_iter().flatten().flatten().filter_map(move |entry| {
        let name = stem(entry.file_name().to_str()?);
        let (folder, _) = FOLDERS.into_iter().find(|(folder, _)| stem(folder) == name)?;
        let cause = format!("it would not be read: the folder's name must be `{folder}`");
        (entry.path().is_dir() && !root.join(folder).exists()).then(|| Fault::new(entry.path().display(), cause))
    })
}

fn overlay(root: &Path) -> Result<Data, Vec<Fault>> {
    let stray =
        |path| Fault::new(path, "it would not be read here: it belongs in rules/, levels/, last-stands/ or maps/");
    let (mut files, mut faults): (_, Vec<_>) =
        (Files::built_in(), listed(root, "", "ron").into_iter().map(stray).collect());
    faults.extend(misspelt_folders(root));
    if paths(root).nth(MOST_FILES).is_some() {
        return Err(vec![Fault::new(root.display(), format!("it has over the limit of {MOST_FILES} files"))]);
    }
    for path in paths(root) {
        let bytes = read_at_most(&root.join(&path), LARGEST_FILE).map_err(|error| error.to_string());
        match bytes.and_then(|bytes| check_file(&path, &bytes, &files).map(|()| bytes)) {
            Ok(bytes) => files = files.with(&path, bytes),
            Err(cause) => faults.push(Fault::new(path, cause)),
        }
    }
    if !faults.is_empty() {
        return Err(faults);
    }
    let data = Data::check(files)?;
    for (path, level) in data.every_level() {
        if !built_in::scenery(level, &data).iter().all(|path| built_in::exists(&data, path)) {
            let cause =
                format!("it needs models/{0}.glb and textures/{0}.png, or `set_in` another level", level.set_in);
            faults.push(Fault::new(path, cause));
        }
    }
    if faults.is_empty() { Ok(data) } else { Err(faults) }
}

/// What the simulation does not check for itself.
fn check_file(path: &str, bytes: &[u8], known: &Files) -> Result<(), String> {
    match path.rsplit('.').next() {
        _ if bytes.len() as u64 > LARGEST_FILE => Err(format!("it is over the limit of {} MiB", LARGEST_FILE >> 20)),
        _ if path.starts_with("rules/") && known.bytes(path).is_err() => {
            Err("the rules are barricades.ron, bots.ron, defenders.ron, kinds.ron, siege.ron, things.ron, tuning.ron and weapons.ron".into())
        }
        Some("glb") => model::check(bytes),
        Some("png") => {
            let (picture, sides) = (image::load_from_memory(bytes), 1 << MIP_LEVELS..=LARGEST_TEXTURE);
            let picture = picture.map_err(|error| error.to_string())?;
            let fits = sides.contains(&picture.width()) && sides.contains(&picture.height());
            fits.then_some(()).ok_or(format!("each side must be from {} to {} pixels", sides.start(), sides.end()))
        }
        _ => Ok(()),
    }
}
