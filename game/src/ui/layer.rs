//! Sends the UI, which is the whole HUD or menu, to the renderer as one draw.

use bevy::{
    asset::{AssetEventSystems, RenderAssetUsages},
    image::ToExtents,
    mesh::{VertexBufferLayout, VertexFormat},
    prelude::*,
    render::render_resource::{TextureDimension, TextureFormat, VertexStepMode},
};

use crate::{
    assets::{GameData, atlas::Atlases, built_in},
    base::Screen,
    render,
    render::{AlphaMode, ComicTargets, DrawOrder, Layer, Span, Texture, Vertices},
    ui::{Ui, font},
};

const ATLAS: &str = "sprites";

#[derive(Resource)]
pub(crate) struct SpriteAtlas(pub Handle<Image>);

#[derive(Component, Clone)]
struct UiLayer {
    letters: Handle<Image>,
}

/// The layer that is drawn on the comic page's print.
#[derive(Component)]
pub(crate) struct ComicLayer;

pub(crate) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let atlas = world.run_system_cached(|data: Res<GameData>, mut atlases: Atlases| atlases.of_sprites(&data, ATLAS));
    let atlas = atlas.expect("uploads are set up first").expect("the game starts with its sprites");
    let shader = render::shader(world, "ui.wgsl", include_str!("ui.wgsl"));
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
    let ComicTargets { panel_image, page_image, .. } = world.resource::<ComicTargets>().clone();
    // The atlas stands in for the sheet.
    let with = |image| [letters.clone(), image, atlas.clone()].map(Texture::Picture).into();
    let overlay = Layer {
        order: DrawOrder::Ui,
        alpha_mode: AlphaMode::Overlay,
        shader,
        defs: &[],
        layout,
        atlas: atlas.clone(),
        textures: with(page_image),
    };
    let textures = with(panel_image);
    world.spawn((
        ComicLayer,
        Layer {
            order: DrawOrder::ComicPage,
            alpha_mode: AlphaMode::OntoComic,
            defs: &["ONTO_COMIC"],
            textures,
            ..overlay.clone()
        },
    ));
    world.spawn((UiLayer { letters }, overlay));
    app.add_systems(
        PostUpdate,
        (reload_the_atlas.run_if(resource_changed::<GameData>), load_the_sheet, send).chain().before(AssetEventSystems),
    );
}

/// A mod that has been read again may have other sprites.
fn reload_the_atlas(
    (data, layers): (Res<GameData>, Query<(Entity, &Layer)>),
    (mut atlases, mut atlas): (Atlases, ResMut<SpriteAtlas>),
    mut commands: Commands,
) {
    let Some(new) = (!data.is_added()).then(|| atlases.of_sprites(&data, ATLAS)).flatten() else { return };
    let old = std::mem::replace(&mut atlas.0, new.clone());
    for (entity, layer) in layers.iter().filter(|(_, layer)| layer.atlas == old) {
        commands.entity(entity).insert(Layer { atlas: new.clone(), ..layer.clone() });
    }
}

fn load_the_sheet(
    (screen, data, old): (Res<State<Screen>>, Res<GameData>, Single<(&Layer, &UiLayer)>),
    mut atlases: Atlases,
    mut is_loaded: Local<bool>,
    mut commands: Commands,
) {
    if screen.is_at_home()
        && !*is_loaded
        && let Some(sheet) = atlases.of_sprites(&data, built_in::SHEET)
    {
        let mut layer = old.0.clone();
        layer.textures.splice(layer.textures.len() - 1.., [Texture::Picture(sheet)]);
        commands.spawn((layer, old.1.clone()));
        *is_loaded = true;
    }
}

fn send(mut ui: ResMut<Ui>, layer: Single<(&UiLayer, &mut Vertices, &mut Span)>, mut images: ResMut<Assets<Image>>) {
    let (layer, mut vertices, mut span) = layer.into_inner();
    if let Some(texels) = ui.fonts().take_texels()
        && let Some(mut letters) = images.get_mut(&layer.letters)
    {
        letters.data = Some(texels.to_vec());
    }
    vertices.set(ui.vertices());
    *span = Span::once(0..ui.vertices().len() as u32);
}
