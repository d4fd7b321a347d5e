//! What follows an error of the GPU's. A lost device is made anew. After any other the picture is made as plain as it
//! can be, in case a setting asked too much. If that fails too, the game saves, says why and ends.

use std::sync::{Arc, OnceLock};

use bevy::{
    prelude::*,
    render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
};

use super::{phone_limits, recovery};
use crate::{
    assets::Translations,
    base::{Bulletin, Phrase},
    platform::{Halted, Platform, Strained},
};

/// Frames that go undrawn while the plainer picture takes hold, which for a window's size is not at once.
const SETTLING: u32 = 10;

/// Why the game ended. Whoever runs the app can keep a clone, and read it afterwards.
#[derive(Resource, Clone, Default, Deref)]
pub(crate) struct FatalError(Arc<OnceLock<String>>);

/// The frames of `SETTLING` that are left.
#[derive(Resource)]
struct Settling(u32);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FatalError>()
        .insert_resource(RenderErrorHandler(answer))
        .add_systems(Update, simplify.run_if(resource_added::<Strained>))
        .add_systems(First, end.run_if(resource_exists::<Halted>));
}

/// It is asked on every frame, until it says to go on.
fn answer(error: &RenderError, world: &mut World, render_world: &mut World) -> RenderErrorPolicy {
    if recovery::is_loss(error, render_world) {
        recovery::let_go(world, render_world);
        return RenderErrorPolicy::Recover(phone_limits());
    } else if !world.contains_resource::<Strained>() {
        world.insert_resource(Strained);
        world.insert_resource(Settling(SETTLING));
    }
    match world.remove_resource() {
        Some(Settling(0)) => return RenderErrorPolicy::Ignore,
        Some(Settling(left)) => world.insert_resource(Settling(left - 1)),
        None => {
            world.resource::<FatalError>().get_or_init(|| format!("{:?}. {}", error.ty, error.description.trim()));
            world.init_resource::<Halted>();
        }
    }
    RenderErrorPolicy::StopRendering
}

fn simplify(mut msaa: Single<&mut Msaa>, mut bulletins: MessageWriter<Bulletin>) {
    **msaa = Msaa::Off;
    bulletins.write(Bulletin(Phrase::new("graphics-strained")));
}

/// It waits for one frame, in which the game pauses, saves and falls silent as it does when the player leaves.
fn end(
    (error, i18n): (Res<FatalError>, Res<Translations>),
    platform: Option<NonSend<Platform>>,
    mut exit: MessageWriter<AppExit>,
    mut frames: Local<u32>,
) {
    *frames += 1;
    match platform {
        _ if *frames != 2 => {}
        Some(platform) => platform.fail(&i18n.say("graphics-failed"), error.get().map_or("", String::as_str)),
        None => _ = exit.write(AppExit::error()),
    }
}
