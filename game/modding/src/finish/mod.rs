//! Finishes a mod's art: gives it all that the renderer needs and an artist may leave out, and holds it to the limits.

pub(crate) mod bodies;
pub(crate) mod guns;
mod scenery;
pub mod sprites;
pub(crate) mod things;

use image::RgbaImage;
use red_ink_sim::data::{Data, Fault};

use crate::{
    Read, Written, atlas,
    limits::MOST_TRIANGLES,
    mesh::{Corner, Material, Paint, Triangle, bounds, inked, positions, simplified},
    model::{Model, Node},
    picture,
};

/// Where a mod's art and the game's own are read from.
pub struct Studio<'a> {
    /// With every file of the mod that the game lists.
    pub data: &'a Data,
    /// The game's own art, by its path.
    pub built_in: fn(&str) -> Option<&'static [u8]>,
    /// Any other file in the mod, such as a texture that a model names.
    pub other: Read<'a>,
}

/// The files to lay over the mod's, or else the first fault in each sort of art.
pub fn finish(studio: &Studio) -> Result<Written, Vec<Fault>> {
    let (mut written, mut faults, mut sprites) = (Written::new(), Vec::new(), Vec::new());
    let sorts = [
        bodies::finish(studio, false),
        bodies::finish(studio, true),
        things::finish(studio),
        scenery::finish(studio),
        guns::finish(studio, &mut sprites),
        sprites::finish(studio, sprites),
    ];
    for sort in sorts {
        match sort {
            Ok(files) => written.extend(files),
            Err(fault) => faults.push(fault),
        }
    }
    if faults.is_empty() {
        bodies::fit_their_tables(studio, &written).map(|()| written).map_err(|it| vec![it])
    } else {
        Err(faults)
    }
}

impl Studio<'_> {
    fn is_modded(&self, path: &str) -> bool {
        self.data.files.of_the_mod().any(|own| own == path)
    }

    /// The mod's, or else the game's own.
    fn file(&self, path: &str) -> Option<&[u8]> {
        self.data.files.bytes(path).ok().or_else(|| (self.built_in)(path))
    }

    /// `section` is the one in docs/art.md that explains its layout.
    fn model(&self, path: &str, section: &str) -> Result<Model, Fault> {
        let beside = |uri: &str| {
            let path = resolved(path, uri).ok_or(format!("{uri} is outside the mod's folder"))?;
            self.file(&path).map_or_else(|| (self.other)(&path), |bytes| Ok(bytes.to_vec()))
        };
        let bytes = self.file(path).ok_or("there is no such file".to_owned());
        bytes.and_then(|bytes| Model::read(bytes, &beside)).map_err(explained(path, section))
    }

    /// The game's own kit of guns or things. Under a mod's kit and atlas, it brings its own atlas with it.
    fn stock(&self, kit: &str, atlas: &str) -> Model {
        let own = (self.built_in)(kit).and_then(|bytes| Model::read(bytes, self.other).ok());
        let mut own = own.expect("the game has its own");
        let atlas = (self.built_in)(atlas).filter(|_| self.is_modded(kit) && self.is_modded(atlas));
        if let Some(atlas) = atlas.and_then(|bytes| picture::decode(bytes).ok()) {
            let paint = Paint::Own(Material { is_an_atlas: true, ..Material::of(atlas) }.into());
            own.change_meshes(|triangles| triangles.iter_mut().for_each(|it| it.paint = paint.clone()));
        }
        own
    }

    fn atlas(&self, path: &str) -> Result<RgbaImage, Fault> {
        let bytes = self.file(path).ok_or("there is no such file".to_owned());
        bytes.and_then(picture::decode).map_err(|cause| Fault::new(path, cause))
    }

    /// The files of all the models that share an atlas. If none has a material of its own, only those that are `new`.
    fn painted(
        &self,
        path: &str,
        models: Vec<(String, Model)>,
        is_new: impl Fn(&str) -> bool,
    ) -> Result<Written, Fault> {
        let (paths, mut models): (Vec<String>, Vec<Model>) = models.into_iter().unzip();
        let mut written = Written::new();
        if models.iter().any(atlas::is_needed) {
            let shared = atlas::share(&self.atlas(path)?, &mut models).map_err(explained(path, "ordinary-files"))?;
            written.push((path.into(), picture::encode(&shared)));
        }
        let has_moved = !written.is_empty();
        let changed = paths.into_iter().zip(models).filter(|(path, _)| has_moved || is_new(path));
        written.extend(changed.map(|(path, model)| (path, model.write())));
        Ok(written)
    }
}

/// The path in the mod of a file that another names, unless it is outside.
fn resolved(from: &str, uri: &str) -> Option<String> {
    let mut steps: Vec<&str> = from.split('/').collect();
    steps.pop();
    for step in uri.split('/').filter(|&step| step != ".") {
        match step {
            ".." => _ = steps.pop()?,
            _ if step.is_empty() || step.contains(':') => return None,
            _ => steps.push(step),
        }
    }
    Some(steps.join("/"))
}

fn explained(path: &str, section: &str) -> impl Fn(String) -> Fault {
    move |cause| Fault::new(path, format!("{cause}. See docs/art.md#{section}"))
}

/// Whether a model can be seen: it is large enough, and no part of it is too far from the origin. Both are in metres.
fn check_size(what: &str, triangles: &[Triangle], least: f32, farthest: f32) -> Result<(), String> {
    let (low, high) = bounds(positions(triangles));
    let (size, reach) = ((high - low).max_element(), low.abs().max(high.abs()).max_element());
    if triangles.iter().all(|triangle| triangle.area() == bevy_math::Vec3::ZERO) {
        Err(format!("{what} has no mesh with any area to draw"))
    } else if size < least {
        Err(format!("{what} is {size:.4} m across, and must be at least {least} m"))
    } else if reach > farthest {
        Err(format!("{what} reaches {reach:.1} m from its origin, and the limit is {farthest} m"))
    } else {
        Ok(())
    }
}

fn check_above_ground(what: &str, triangles: &[Triangle]) -> Result<(), String> {
    let is_above = bounds(positions(triangles)).1.y >= 0.001;
    is_above.then_some(()).ok_or_else(|| format!("{what} is all below its origin, which is put on the ground"))
}

/// A node with these triangles, of which the ordinary ones are cut down to `most` and inked.
fn rigid_mesh(name: &str, triangles: Vec<Triangle>, most: usize) -> Node {
    let (ordinary, own): (Vec<_>, Vec<_>) =
        triangles.iter().map(|it| it.map(Corner::unweighted)).partition(Triangle::is_ordinary);
    Node::of(name, [own, inked(simplified(ordinary, most))].concat())
}

fn check_count(what: &str, triangles: usize) -> Result<(), String> {
    let excess = || format!("{what} to {triangles} triangles with the ink, and the limit is {MOST_TRIANGLES}");
    (triangles <= MOST_TRIANGLES).then_some(()).ok_or_else(excess)
}
