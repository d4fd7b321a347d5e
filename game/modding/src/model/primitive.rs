//! Reads a glTF file's meshes and materials, with a default for all that a file may leave out.

use std::{collections::HashMap, sync::Arc};

use bevy_math::{Affine2, Vec2, Vec3};
use gltf::{
    Gltf, Primitive,
    material::AlphaMode,
    mesh::Mode,
    texture::{Info, MagFilter},
};
use image::RgbaImage;

use super::{Mesh, pack};
use crate::{
    Read,
    atlas::LARGEST_CELL,
    mesh::{Corner, KINDS, Material, Paint, Triangle},
    picture,
};

pub(super) struct Primitives<'a> {
    file: &'a Gltf,
    beside: Read<'a>,
    pictures: HashMap<usize, Arc<RgbaImage>>,
    materials: HashMap<Option<usize>, Arc<Material>>,
}

impl<'a> Primitives<'a> {
    pub fn new(file: &'a Gltf, beside: Read<'a>) -> Self {
        Self { file, beside, pictures: HashMap::new(), materials: HashMap::new() }
    }

    pub fn of(&mut self, mesh: &gltf::Mesh) -> Result<Mesh, String> {
        let (name, mut triangles) = (mesh.name().unwrap_or_default(), Vec::new());
        for primitive in mesh.primitives() {
            triangles.extend(self.triangles(&primitive).map_err(|cause| format!("the mesh `{name}`: {cause}"))?);
        }
        Ok(Mesh { name: name.into(), triangles })
    }

    fn triangles(&mut self, primitive: &Primitive) -> Result<Vec<Triangle>, String> {
        let (reader, material) = (primitive.reader(|_| self.file.blob.as_deref()), primitive.material());
        let coordinates = |set| reader.read_tex_coords(set).into_iter().flat_map(|it| it.into_f32()).map(Vec2::from);
        let positions = reader.read_positions().into_iter().flatten();
        let mut corners: Vec<Corner> = positions.map(|at| Corner::at(at.into())).collect();
        fill(&mut corners, reader.read_normals().into_iter().flatten(), |it, normal| it.normal = normal.into());
        let colours = reader.read_colors(0).into_iter().flat_map(|colours| colours.into_rgb_f32());
        fill(&mut corners, colours, |it, colour| it.colour = colour.into());
        if let Some((joints, weights)) = reader.read_joints(0).zip(reader.read_weights(0)) {
            fill(&mut corners, joints.into_u16().zip(weights.into_f32()), |it, (joints, weights)| {
                (it.bones, it.weights) = (joints.map(usize::from), weights.map(|weight| weight.max(0.0)));
            });
        }
        let indices: Vec<u32> =
            reader.read_indices().map_or_else(|| (0..corners.len() as u32).collect(), |it| it.into_u32().collect());
        if let Some(index) = indices.iter().find(|&&index| index as usize >= corners.len()) {
            return Err(format!("it has {} vertices, and an index of {index}", corners.len()));
        }

        let (has_normals, has_colours) = (reader.read_normals().is_some(), reader.read_colors(0).is_some());
        let paint = if is_inked(&material, &coordinates(1).collect::<Vec<_>>(), has_colours)? {
            fill(&mut corners, coordinates(0), |it, uv| it.uv = uv);
            fill(&mut corners, coordinates(1), |it, tags| (it.tag, it.kind) = (tags.x, tags.y.round() as u8));
            fill(&mut corners, coordinates(2), |it, looks| (it.dye, it.sway) = (looks.x.round() as u8, looks.y));
            Paint::Atlas { is_cutout: material.alpha_mode() == AlphaMode::Mask }
        } else {
            let base = material.pbr_metallic_roughness();
            let (set, transform) = base.base_color_texture().as_ref().map_or((0, Affine2::IDENTITY), mapping);
            fill(&mut corners, coordinates(set), |it, uv| it.uv = transform.transform_point2(uv));
            let (factor, glow) = (Vec3::from_slice(&base.base_color_factor()), Vec3::from(material.emissive_factor()));
            let glow = if material.emissive_texture().is_some() { Vec3::ZERO } else { glow };
            corners.iter_mut().for_each(|it| it.colour = (it.colour * factor + glow).clamp(Vec3::ZERO, Vec3::ONE));
            Paint::Own(self.material(&material)?)
        };

        let threes: Vec<[u32; 3]> = match primitive.mode() {
            Mode::Triangles => indices.as_chunks().0.to_vec(),
            Mode::TriangleFan => indices.windows(2).skip(1).map(|pair| [indices[0], pair[0], pair[1]]).collect(),
            Mode::TriangleStrip => {
                indices.windows(3).zip(0..).map(|(it, n)| [it[n % 2], it[1 - n % 2], it[2]]).collect()
            }
            Mode::Points | Mode::Lines | Mode::LineLoop | Mode::LineStrip => Vec::new(),
        };
        let triangle = |three: [u32; 3]| {
            let triangle = Triangle { corners: three.map(|index| corners[index as usize]), paint: paint.clone() };
            if has_normals { triangle } else { triangle.flat() }
        };
        Ok(threes.into_iter().map(triangle).collect())
    }

    fn material(&mut self, material: &gltf::Material) -> Result<Arc<Material>, String> {
        if let Some(known) = self.materials.get(&material.index()) {
            return Ok(known.clone());
        }
        let mut own = Material { is_double_sided: material.double_sided(), ..Material::plain() };
        if let Some(texture) = material.pbr_metallic_roughness().base_color_texture().map(|info| info.texture()) {
            own.picture = self.picture(texture.source().index())?;
            own.wraps = [texture.sampler().wrap_s(), texture.sampler().wrap_t()];
            own.is_crisp = texture.sampler().mag_filter() == Some(MagFilter::Nearest);
            let cutoff = material.alpha_cutoff().unwrap_or(0.5);
            let has_holes = own.picture.pixels().any(|texel| f32::from(texel[3]) < 255.0 * cutoff);
            own.cutoff = (material.alpha_mode() != AlphaMode::Opaque && has_holes).then_some(cutoff);
        }
        Ok(self.materials.entry(material.index()).or_insert(own.into()).clone())
    }

    fn picture(&mut self, index: usize) -> Result<Arc<RgbaImage>, String> {
        if let Some(known) = self.pictures.get(&index) {
            return Ok(known.clone());
        }
        let image = &self.file.as_json().images[index];
        let embedded = || {
            let view = self.file.views().nth(image.buffer_view?.value())?;
            Some(self.file.blob.as_ref()?.get(view.offset()..)?.get(..view.length())?.to_vec())
        };
        let bytes = match &image.uri {
            Some(uri) => pack::fetch(uri, self.beside),
            None => embedded().ok_or("it does not lie within the file".into()),
        };
        let name = image.name.clone().unwrap_or(index.to_string());
        let whole = bytes.and_then(|bytes| picture::decode(&bytes));
        let whole = whole.map_err(|cause| format!("its texture `{name}`: {cause}"))?;
        let size = picture::size(&whole);
        let factor = LARGEST_CELL as f32 / size.max_element() as f32;
        let fitted = if factor < 1.0 { picture::resized(&whole, picture::scaled(size, factor)) } else { whole };
        Ok(self.pictures.entry(index).or_insert(fitted.into()).clone())
    }
}

fn fill<T>(corners: &mut [Corner], values: impl Iterator<Item = T>, set: impl Fn(&mut Corner, T)) {
    corners.iter_mut().zip(values).for_each(|(corner, value)| set(corner, value));
}

/// Which set of coordinates a texture uses, and how it moves them.
fn mapping(info: &Info) -> (u32, Affine2) {
    let Some(moved) = info.texture_transform() else { return (info.tex_coord(), Affine2::IDENTITY) };
    let transform =
        Affine2::from_scale_angle_translation(moved.scale().into(), -moved.rotation(), moved.offset().into());
    (moved.tex_coord().unwrap_or(info.tex_coord()), transform)
}

/// Whether a primitive is in the game's own layout, by its second set of coordinates. In an ordinary file that is a
/// light map's, if anything. Blender gives (0, 1) to the faces that are added to a mesh of the game's.
fn is_inked(material: &gltf::Material, tags: &[Vec2], has_colours: bool) -> Result<bool, String> {
    let is_named = matches!(material.name().and_then(|name| name.split('.').next()), Some("solid" | "cutout"));
    let is_a_kind = |kind: f32| (kind - kind.round()).abs() < 0.01 && (0.0..f32::from(KINDS)).contains(&kind.round());
    match tags.iter().find(|tags| !is_a_kind(tags.y)) {
        Some(tags) if is_named && has_colours => Err(format!("its TEXCOORD_1 has {}, which is no kind", tags.y)),
        Some(_) => Ok(false),
        None => Ok(tags.iter().any(|&tags| is_named || has_colours && tags != Vec2::Y)),
    }
}
