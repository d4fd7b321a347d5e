//! Sends the page, which holds the whole HUD or menu, to the press as one draw.

use bevy::{
    mesh::{VertexBufferLayout, VertexFormat},
    prelude::*,
    render::render_resource::VertexStepMode,
};

use crate::{
    art,
    page::Page,
    press::{self, Finish, Layer, Order, Span, Vertices},
};

/// The sprites' texture, premultiplied so that its mipmaps have no fringes.
#[derive(Resource)]
pub(super) struct SpriteAtlas(pub Handle<Image>);

#[derive(Component)]
struct Sheet;

pub(super) fn plugin(app: &mut App) {
    let mut picture = art::picture("sprites");
    for [red, green, blue, alpha] in picture.as_chunks_mut().0 {
        [*red, *green, *blue] =
            [*red, *green, *blue].map(|channel| (u16::from(channel) * u16::from(*alpha) / 255) as u8);
    }
    let world = app.world_mut();
    let (atlas, shader) =
        (world.add_asset(art::atlas(picture)), press::shader(world, "sheet.wgsl", include_str!("sheet.wgsl")));
    let formats = [VertexFormat::Float32x4, VertexFormat::Float32x2, VertexFormat::Unorm8x4];
    let layout = VertexBufferLayout::from_vertex_formats(VertexStepMode::Vertex, formats);
    world.insert_resource(SpriteAtlas(atlas.clone()));
    world.spawn((
        Sheet,
        Layer { order: Order::Page, finish: Finish::Overlay, shader, defs: &[], layout, atlas, tables: Vec::new() },
    ));
    app.add_systems(PostUpdate, send);
}

fn send(page: Res<Page>, sheet: Single<(&mut Vertices, &mut Span), With<Sheet>>) {
    let (mut vertices, mut span) = sheet.into_inner();
    vertices.set(page.vertices());
    *span = Span::once(0..page.vertices().len() as u32);
}
