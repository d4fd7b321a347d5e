//! A mod: a folder of files that is laid over the built-in ones.

use std::{cell::RefCell, fs, path::Path};

use red_ink_modding::{
    Written,
    finish::{Studio, finish},
};
use red_ink_sim::data::{Data, Fault, Files, text};

use crate::{
    assets::{
        atlas::{LARGEST_TEXTURE, MIP_LEVELS},
        built_in, i18n, vorbis,
    },
    platform::read_at_most,
};

/// Each folder that is read, with its files' extension. Anything else, such as an editor's backup, is left alone.
const FOLDERS: [(&str, &str); 20] = [
    ("rules", "ron"),
    ("rules/barricades", "ron"),
    ("rules/bots", "ron"),
    ("rules/defenders", "ron"),
    ("rules/kinds", "ron"),
    ("rules/perks", "ron"),
    ("rules/things", "ron"),
    ("rules/weapons", "ron"),
    ("levels", "ron"),
    ("last-stands", "ron"),
    ("maps", "ron"),
    ("models", "glb"),
    ("models/cast", "glb"),
    ("models/bosses", "glb"),
    ("models/guns", "glb"),
    ("models/things", "glb"),
    ("textures", "png"),
    ("sprites", "png"),
    ("sounds", "ogg"),
    ("text", "ftl"),
];
/// A mod that began as a copy of `assets/` has these, and they fit only the index that they were made with.
const UNREAD: [&str; 2] = ["textures/sprites.png", "textures/safehouse.png"];
/// Files that were surely meant to be read, and what to do with each.
const ASTRAY: [(&str, &[&str], &str); 5] = [
    ("", &["ron"], "it belongs in rules/, levels/, last-stands/ or maps/"),
    ("sounds", &["wav", "mp3", "flac"], "save it as Ogg Vorbis, with the extension .ogg"),
    ("sprites", &["jpg", "jpeg", "webp"], "save it as PNG"),
    ("models/guns", &["gltf"], "save it as .glb, or bring it in with `red-ink import`"),
    ("models/things", &["gltf"], "save it as .glb, or bring it in with `red-ink import`"),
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
    FOLDERS
        .into_iter()
        .flat_map(|(folder, extension)| listed(root, folder, extension))
        .filter(|path| !UNREAD.contains(&&**path))
}

/// The game's data, with a mod over it if one is given. The faults of a mod's own files are placed in its folder.
pub fn load(root: Option<&Path>) -> Result<Data, Vec<Fault>> {
    let Some(root) = root else { return Data::check(Files::built_in()) };
    fs::read_dir(root).map_err(|error| vec![Fault::new(root.display(), error)])?;
    load_with(root, &Written::new())
}

/// The same, as if these files had been written to the mod.
pub(crate) fn load_with(root: &Path, unwritten: &Written) -> Result<Data, Vec<Fault>> {
    overlay(root, unwritten).map_err(|faults| in_folder(root, faults))
}

pub(crate) fn in_folder(root: &Path, faults: Vec<Fault>) -> Vec<Fault> {
    let placed = |Fault { place, cause }: Fault| {
        let place = of_a_single_row(&place).filter(|own| root.join(own).is_file()).unwrap_or(place);
        let file = root.join(place.split([':', ',']).next().unwrap_or_default());
        let line = line_of(&file, &place, &cause).map(|line| format!(", line {line}")).unwrap_or_default();
        Fault { place: if file.is_file() { format!("{}{line}", root.join(place).display()) } else { place }, cause }
    };
    faults.into_iter().map(placed).collect()
}

/// The file that a row of a table would have to itself.
fn of_a_single_row(place: &str) -> Option<String> {
    let (table, name) = place.strip_suffix('`')?.split_once(".ron, `")?;
    Some(format!("{table}/{name}.ron"))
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
    let within = move |parent: &'static str| {
        fs::read_dir(root.join(parent)).into_iter().flatten().flatten().map(move |it| (parent, it))
    };
    ["", "rules/", "models/"].into_iter().flat_map(within).filter_map(move |(parent, entry)| {
        let name = stem(&format!("{parent}{}", entry.file_name().to_str()?));
        let (folder, _) = FOLDERS.into_iter().find(|(folder, _)| stem(folder) == name)?;
        let cause = format!("it would not be read: the folder's name must be `{folder}`");
        (entry.path().is_dir() && !root.join(folder).exists()).then(|| Fault::new(entry.path().display(), cause))
    })
}

fn astray(root: &Path) -> impl Iterator<Item = Fault> {
    ASTRAY.into_iter().flat_map(move |(folder, extensions, remedy)| {
        let paths = extensions.iter().flat_map(move |extension| listed(root, folder, extension));
        // A source may lie beside what was made from it.
        let is_a_source =
            move |path: &String| ["ogg", "png", "glb"].iter().any(|it| root.join(path).with_extension(it).exists());
        paths
            .filter(move |path| !is_a_source(path))
            .map(move |path| Fault::new(path, format!("it would not be read: {remedy}")))
    })
}

fn read(root: &Path, path: &str) -> Result<Vec<u8>, String> {
    read_at_most(&root.join(path), LARGEST_FILE).map_err(|error| error.to_string())
}

fn overlay(root: &Path, unwritten: &Written) -> Result<Data, Vec<Fault>> {
    let (mut files, mut faults): (_, Vec<_>) =
        (Files::built_in(), astray(root).chain(misspelt_folders(root)).collect());
    let on_the_disk: Vec<String> = paths(root).filter(|path| unwritten.iter().all(|(own, _)| own != path)).collect();
    if on_the_disk.len() + unwritten.len() > MOST_FILES {
        return Err(vec![Fault::new(root.display(), format!("it has over the limit of {MOST_FILES} files"))]);
    }
    let on_the_disk = on_the_disk.iter().map(|path| (path, read(root, path)));
    for (path, bytes) in on_the_disk.chain(unwritten.iter().map(|(path, bytes)| (path, Ok(bytes.clone())))) {
        match bytes
            .map_err(|cause| Fault::new(path, cause))
            .and_then(|bytes| check_file(path, &bytes, &files).map(|()| bytes))
        {
            Ok(bytes) => files = files.with(path, bytes),
            Err(fault) => faults.push(fault),
        }
    }
    if !faults.is_empty() {
        return Err(faults);
    }
    let data = Data::check(files)?;
    // The textures that models name are the mod's files too, so saving one reloads it.
    let named = RefCell::new(Written::new());
    let other = |path: &str| {
        let bytes = read(root, path).map_err(|cause| format!("{}: {cause}", root.join(path).display()))?;
        named.borrow_mut().push((path.into(), bytes.clone()));
        Ok(bytes)
    };
    let finished = finish(&Studio { data: &data, built_in: built_in::art, other: &other })?;
    let all = named.into_inner().into_iter().chain(finished);
    Ok(Data { files: all.fold(data.files, |files, (path, bytes)| files.with(&path, bytes)), ..data })
}

/// What can be checked of a file by itself.
fn check_file(path: &str, bytes: &[u8], known: &Files) -> Result<(), Fault> {
    let cause = match path.rsplit_once('/').unwrap_or_default() {
        _ if bytes.len() as u64 > LARGEST_FILE => Some(format!("it is over the limit of {} MiB", LARGEST_FILE >> 20)),
        ("rules", _) if known.bytes(path).is_err() => {
            let names = known.names("rules/", ".ron").filter(|name| !name.contains('/'));
            Some(format!("the rules are {}.ron", names.collect::<Vec<_>>().join(".ron, ")))
        }
        ("models", _) => red_ink_sim::data::open_model(bytes).err(),
        ("textures", _) => check_atlas(bytes).err(),
        ("sounds", _) => vorbis::check(bytes).err(),
        ("text", _) => return i18n::check(path, bytes),
        _ => None,
    };
    cause.map_or(Ok(()), |cause| Err(Fault::new(path, cause)))
}

fn check_atlas(bytes: &[u8]) -> Result<(), String> {
    let (picture, sides) = (image::load_from_memory(bytes), 1 << MIP_LEVELS..=LARGEST_TEXTURE);
    let picture = picture.map_err(|error| error.to_string())?;
    let fits = sides.contains(&picture.width()) && sides.contains(&picture.height());
    fits.then_some(()).ok_or(format!("each side must be from {} to {} pixels", sides.start(), sides.end()))
}
