//! Sends the page, which holds the whole HUD or menu, to the press as one draw.

use bevy::{
    asset::{AssetEventSystems, RenderAssetUsages},
    image::ToExtents,
    mesh::{VertexBufferLayout, VertexFormat},
    prelude::*,
    render::render_resource::{TextureDimension, TextureFormat, VertexStepMode},
};

use crate::{
    atlas::{self, Atlases},
    page::{Page, font},
    press::{self, Exposure, Finish, Layer, Order, Span, Texture, Vertices},
};

#[derive(Resource)]
pub(super) struct SpriteAtlas(pub Handle<Image>);

#[derive(Component)]
struct Sheet {
    letters: Handle<Image>,
}

/// The layer that is drawn on the comic page's print.
#[derive(Component)]
pub(super) struct Print;

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let (atlas, shader) =
        (atlas::with(world, Atlases::of_sprites), press::shader(world, "sheet.wgsl", include_str!("sheet.wgsl")));
    let formats = [VertexFormat::Float32x4, VertexFormat::Float32x2, VertexFormat::Unorm8x4];
    let layout = VertexBufferLayout::from_vertex_formats(VertexStepMode::Vertex, formats);
    world.insert_resource(SpriteAtlas(atlas.clone()));
    let blank = Image::new_fill(
        font::SIZE.to_extents(),
        TextureDimension::D2,
        &[0],
        TextureFormat::R8Unorm,
        RenderAssetUsages::default(),
    );
    let letters = world.add_asset(blank);
    let Exposure { negative, print, .. } = world.resource::<Exposure>().clone();
    let with = |photograph| [letters.clone(), photograph].map(Texture::Picture).into();
    let page =
        Layer { order: Order::Page, finish: Finish::Overlay, shader, defs: &[], layout, atlas, textures: with(print) };
    let textures = with(negative);
    world.spawn((
        Print,
        Layer { order: Order::Print, finish: Finish::Printed, defs: &["PRINTED"], textures, ..page.clone() },
    ));
    world.spawn((Sheet { letters }, page));
    app.add_systems(PostUpdate, send.before(AssetEventSystems));
}

fn send(mut page: ResMut<Page>, sheet: Single<(&Sheet, &mut Vertices, &mut Span)>, mut images: ResMut<Assets<Image>>) {
    let (sheet, mut vertices, mut span) = sheet.into_inner();
    if let Some(texels) = page.fonts().take_texels()
        && let Some(mut letters) = images.get_mut(&sheet.letters)
    {
        letters.data = Some(texels.to_vec());
    }
    vertices.set(page.vertices());
    *span = Span::once(0..page.vertices().len() as u32);
}
