//! The float textures from which the horde's shader reads vertices and poses.
//! Because the vertices are in a texture, every body can share one instanced draw.

use std::{
    iter::repeat,
    sync::{Arc, Mutex},
};

use bevy::{prelude::*, render::render_resource::TextureFormat};
use half::f16;
use red_ink_modding::limits::{TABLE_WIDTH as WIDTH, TEXELS_PER_CORNER, TEXELS_PER_POSE};
use red_ink_sim::{
    body::{Body, Clip, KEY_RATE, Motion, Playhead, Pose},
    data::{Data, Id},
};
use strum::{EnumCount, VariantArray};

use crate::assets::{atlas::Atlases, model, model::MeshVertex, upload};

const FORMAT: TextureFormat = TextureFormat::Rgba32Float;

pub(super) type Texel = [f32; 4];

/// One level of detail of some bodies. All are padded to the same length.
pub(super) struct Shape {
    /// For each body, whether it has this shape or not.
    pub firsts: Vec<u32>,
    pub vertices: u32,
}

/// The corners of the triangles of a file's mesh of a name: those that `takes`, by whether they are cut out.
pub(super) fn corners(file: &gltf::Gltf, name: &str, takes: impl Fn(bool) -> bool) -> Vec<MeshVertex> {
    let pieces = file.meshes().filter(|mesh| mesh.name() == Some(name)).flat_map(|mesh| model::pieces(file, &mesh));
    let chosen = pieces.filter(|piece| takes(piece.cutout));
    chosen.flat_map(|piece| piece.indices.into_iter().map(move |index| piece.corners[index as usize])).collect()
}

/// Adds the corners of each body that has any to the vertex table.
pub(super) fn add_shape(table: &mut Vec<Texel>, bodies: Vec<Option<Vec<MeshVertex>>>) -> Shape {
    let vertices = bodies.iter().flatten().map(Vec::len).max().unwrap_or(0);
    table.reserve_exact(TEXELS_PER_CORNER * vertices * bodies.iter().flatten().count());
    let firsts = bodies.into_iter().map(|body| {
        let first = (table.len() / TEXELS_PER_CORNER) as u32;
        if let Some(mut corners) = body {
            corners.resize(vertices, MeshVertex::default());
            table.extend(corners.into_iter().flat_map(vertex_texels));
        }
        first
    });
    Shape { firsts: firsts.collect(), vertices: vertices as u32 }
}

/// A float holds 24 bits exactly, so small whole numbers share one.
fn vertex_texels(corner: MeshVertex) -> [Texel; TEXELS_PER_CORNER] {
    let [red, green, blue] = corner.colour;
    let colour = u32::from_le_bytes([red, green, blue, 0]) as f32;
    [
        corner.position.extend(corner.tag + 16.0 * f32::from(corner.kind)).into(),
        corner.normal.extend(corner.blend).into(),
        [
            corner.uv.x,
            corner.uv.y,
            colour,
            f32::from(corner.bones[0] + 32 * corner.bones[1] + 1024 * corner.dye)
                + 4096.0 * (corner.sway * 255.0).round(),
        ],
    ]
}

pub(super) fn pose_texels(pose: Pose) -> impl Iterator<Item = Texel> {
    pose.into_iter().flat_map(|bone| [bone.rotation.into(), bone.translation.extend(0.0).into()])
}

/// Where each body's clips begin in the table of baked poses.
pub(super) struct Keys(Vec<[u32; Clip::COUNT]>);

impl Keys {
    /// Gives the table too, which has every key of every clip.
    pub fn bake(data: &Arc<Data>, atlases: &mut Atlases) -> (Self, Handle<Image>) {
        let mut poses = 0;
        let mut start = |body: &Body, clip: usize| {
            let start = poses;
            poses += body.key_count(Clip::VARIANTS[clip]) as u32;
            start
        };
        let starts = data.bodies.iter().map(|(_, body)| std::array::from_fn(|clip| start(body, clip))).collect();
        let (rows, data) = ((poses as usize * TEXELS_PER_POSE).div_ceil(WIDTH), data.clone());
        // Half floats place a limb to a millimetre, and the nearest zombies have poses of their own.
        let blank = upload::blank(WIDTH as u32, rows as u32, TextureFormat::Rgba16Float);
        let table = atlases.uploads.add(&mut atlases.images, blank, move |upload, bytes| {
            let length = rows * WIDTH * size_of::<[f16; 4]>();
            bytes.reserve_exact(length);
            for (_, body) in data.bodies.iter() {
                for (clip, key) in Clip::VARIANTS.iter().flat_map(|&clip| repeat(clip).zip(0..body.key_count(clip))) {
                    let pose = body.pose(&Motion::new(clip, key as f32 / KEY_RATE));
                    pose_texels(pose).for_each(|texel| bytes.extend(bytemuck::bytes_of(&texel.map(f16::from_f32))));
                }
            }
            bytes.resize(length, 0);
            upload.send(0, bytes);
        });
        (Self(starts), table)
    }

    /// The baked pose nearest a moment.
    pub fn nearest(&self, data: &Data, body: Id<Body>, Playhead { clip, time }: Playhead) -> u32 {
        self.0[body.index()][clip as usize] + (data.bodies[body].track(clip).fold(time) * KEY_RATE).round() as u32
    }
}

/// A table of so many texels that stays in memory, to be written to.
pub(super) fn blank(texels: usize) -> Image {
    let mut table = upload::blank(WIDTH as u32, texels.div_ceil(WIDTH) as u32, FORMAT);
    table.data = Some(vec![0; texels.next_multiple_of(WIDTH) * size_of::<Texel>()]);
    table
}

/// A table that is on the GPU alone. It is made again if that is lost.
pub(super) fn upload(
    atlases: &mut Atlases,
    texels: Vec<Texel>,
    data: &Arc<Data>,
    make_again: fn(&Data) -> Vec<Texel>,
) -> Handle<Image> {
    let blank = upload::blank(WIDTH as u32, texels.len().div_ceil(WIDTH) as u32, FORMAT);
    let (first, data) = (Mutex::new(Some(texels)), data.clone());
    atlases.uploads.add(&mut atlases.images, blank, move |upload, _| {
        let mut texels = first.lock().expect("no holder panics").take().unwrap_or_else(|| make_again(&data));
        let length = texels.len().next_multiple_of(WIDTH);
        texels.reserve_exact(length - texels.len());
        texels.resize(length, Texel::default());
        upload.send(0, bytemuck::cast_slice(&texels));
    })
}
