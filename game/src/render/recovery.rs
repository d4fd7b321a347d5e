//! Lets go of a lost GPU, so that Bevy can make a new one.

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::{
        RenderStartup,
        error_handler::{ErrorType, RenderError},
        renderer::RenderDevice,
        view::{ExtractedWindows, WindowSurfaces},
    },
    window::RawHandleWrapperHolder,
};

/// In the render world, from the loss until the new GPU is ready.
#[derive(Resource)]
struct Recovering;

pub(super) fn add_to(render_app: &mut SubApp) {
    render_app.add_systems(RenderStartup, |mut commands: Commands| commands.remove_resource::<Recovering>());
}

/// What failed on the lost GPU in its last frame is reported after the loss, as an error of another kind.
pub(super) fn is_loss(error: &RenderError, render_world: &World) -> bool {
    matches!(error.ty, ErrorType::DeviceLost) || render_world.contains_resource::<Recovering>()
}

pub(super) fn let_go(main_world: &mut World, render_world: &mut World) {
    render_world.insert_resource(Recovering);
    // Extraction goes on using it until there is another.
    render_world.resource::<RenderDevice>().wgpu_device().on_uncaptured_error(Arc::new(|_| {}));
    drop_surfaces(render_world);
    // WebGL finds no adapter without a surface.
    if !cfg!(target_arch = "wasm32") {
        forbid_probing(main_world);
    }
}

/// An Android window can have only one surface, and Bevy keeps the old one until the new GPU is made.
fn drop_surfaces(render_world: &mut World) {
    for window in render_world.resource_mut::<ExtractedWindows>().windows.values_mut() {
        // wgpu panics if a lost GPU's frame is dropped unpresented, or if a surface goes before its frame does.
        window.present();
        if let Some(view) = window.swap_chain_texture_view.take() {
            view.texture().destroy();
        }
    }
    render_world.insert_resource(WindowSurfaces::default());
}

/// Bevy would choose the GPU with a surface on the first window that there was, which Android destroys at a suspend.
fn forbid_probing(main_world: &mut World) {
    let mut holders = main_world.query::<&RawHandleWrapperHolder>();
    for holder in holders.iter(main_world) {
        *holder.0.lock().expect("no holder of the window's handle panics") = None;
    }
}
