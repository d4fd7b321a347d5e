//! Sound: each outcome's cue, placed in the stereo field, over the level's ambience.

use std::{collections::HashMap, path::PathBuf, time::Duration};

use bevy::{asset::io::embedded::EmbeddedAssetRegistry, ecs::system::SystemParam, prelude::*};
use bevy_kira_audio::prelude::{Audio, AudioControl, AudioInstance, AudioPlugin, AudioSource, AudioTween};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use red_ink_sim::{
    Ending, Outcome,
    body::Part,
    data::{Does, Shape},
    havoc::{Fire, Force},
};

use crate::{
    app::Frame,
    art,
    input::Presses,
    lens::Lens,
    lifecycle::{came_back, went_away},
    run::{Happened, Run},
    screens::Screen,
    view::{Cawed, Struck, Thing},
};

/// Decibels. There is no limiter, so a shot, a kill and a reward together must fit under this.
const MASTER: f32 = -6.0;
/// A cue does not begin again sooner than this, so eight pellets make one thud.
const SOONEST_AGAIN: f32 = 0.06;
/// Metres within which a sound is at its full level.
const CLOSE: f32 = 5.0;

/// A little under its length, so that it leaves no gap at any pitch.
const CRACKLE_EVERY: f32 = 0.88;

struct Cue {
    takes: Vec<Handle<AudioSource>>,
    last_played: f32,
}

#[derive(Resource)]
struct Cues {
    by_name: HashMap<String, Cue>,
    dice: Pcg32,
}

#[derive(SystemParam)]
struct Speaker<'w> {
    audio: Res<'w, Audio>,
    sources: Res<'w, Assets<AudioSource>>,
    time: Res<'w, Time<Real>>,
    lens: Res<'w, Lens>,
    cues: ResMut<'w, Cues>,
}

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(AudioPlugin)
        .add_systems(Startup, load)
        .add_systems(Update, (hush.run_if(went_away), wake.run_if(came_back)).chain())
        .add_systems(
            Update,
            (surround, answer, street, click, groan.run_if(in_state(Screen::Play))).in_set(Frame::React),
        );
}

fn load(embedded: Res<EmbeddedAssetRegistry>, server: Res<AssetServer>, mut commands: Commands) {
    let mut by_name: HashMap<String, Cue> = HashMap::new();
    for file in art::SOUNDS.files() {
        let name = file.path().to_string_lossy();
        let Some((cue, _take)) = name.rsplit_once('-') else { continue };
        embedded.insert_asset(PathBuf::new(), file.path(), file.contents());
        let cue = by_name.entry(cue.into()).or_insert(Cue { takes: Vec::new(), last_played: f32::MIN });
        cue.takes.push(server.load(format!("embedded://{name}")));
    }
    commands.insert_resource(Cues { by_name, dice: Pcg32::seed_from_u64(0) });
}

/// Loops the level's ambience, and the engine while the player rides.
fn surround(
    (run, cues, audio): (Res<Run>, Res<Cues>, Res<Audio>),
    mut instances: ResMut<Assets<AudioInstance>>,
    mut playing: Local<[Option<(String, Handle<AudioInstance>)>; 2]>,
) {
    let riding = run.is_live() && !run.is_over() && run.sim.stand().ride.on.is_some();
    let level = &run.sim.level().world;
    // A mod's own scenery has no sound of its own, and with no loop at all there would seem to be no device.
    let ambience = if cues.by_name.contains_key(level) { level } else { "city" };
    for (playing, wanted) in playing.iter_mut().zip([Some(ambience), riding.then_some("engine")]) {
        if let Some((_, old)) = playing.take_if(|(name, _)| Some(name.as_str()) != wanted)
            && let Some(mut instance) = instances.get_mut(&old)
        {
            instance.stop(AudioTween::linear(Duration::from_millis(600)));
        }
        if let (None, Some(name)) = (&playing, wanted) {
            let take = cues.by_name[name].takes[0].clone();
            *playing = Some((name.into(), audio.play(take).looped().with_volume(MASTER).handle()));
        }
    }
}

fn hush(audio: Res<Audio>) {
    audio.pause();
}

fn wake(audio: Res<Audio>) {
    audio.resume();
}

impl Speaker<'_> {
    fn play(&mut self, cue: &str) {
        self.sound(cue, None, 1.0);
    }

    fn play_at(&mut self, cue: &str, at: Vec2) {
        self.sound(cue, Some(at), 1.0);
    }

    fn sound(&mut self, cue: &str, at: Option<Vec2>, pitch: f64) {
        let (Cues { by_name, dice }, now) = (&mut *self.cues, self.time.elapsed_secs());
        let Some(cue) = by_name.get_mut(cue) else { return error_once!("there is no sound `{cue}`") };
        // The ambience always plays if there is a device. With none, commands would queue for ever.
        let audible = self.audio.is_playing_sound() && now - cue.last_played >= SOONEST_AGAIN;
        let Some(take) = cue.takes.choose(dice).filter(|take| audible && self.sources.contains(*take)) else { return };
        cue.last_played = now;
        let (eye, waver) = (self.lens.eye, if cue.takes.len() > 1 { dice.random_range(0.94..1.06) } else { 1.0 });
        let (pan, distance) = at.map_or((0.0, 0.0), |at| (ops::sin(eye.bearing(at)), at.distance(eye.at)));
        let fade = -10.0 * ops::log10((distance / CLOSE).max(1.0));
        self.audio.play(take.clone()).with_volume(MASTER + fade).with_panning(pan).with_playback_rate(pitch * waver);
    }
}

fn answer(mut happened: MessageReader<Happened>, run: Res<Run>, mut speaker: Speaker) {
    let (data, weapons) = (run.sim.data(), &run.sim.data().weapons);
    for outcome in happened.read() {
        match &**outcome {
            Outcome::Fired { weapon, .. } => speaker.play(weapons.name(*weapon)),
            Outcome::Dry => speaker.play("dry"),
            Outcome::ReloadBegan(weapon) => speaker.play(&format!("reload-{}", weapons.name(*weapon))),
            Outcome::Switched(_) => speaker.play("switch"),
            Outcome::AmmoGained => speaker.play("ammo"),
            Outcome::ReloadedEarly => speaker.play("snap"),
            Outcome::Shoved { .. } => speaker.play("shove"),
            Outcome::Hit(hit) => speaker.play_at(if hit.plated { "armour" } else { "flesh" }, hit.at.xz()),
            Outcome::Unplated(hit) => speaker.play_at("plate", hit.at.xz()),
            Outcome::Thrown { from, is } => speaker.play_at(
                match is {
                    Shape::Gob => "spit",
                    Shape::Raven => "caw",
                    Shape::Syringe | Shape::Tyre => "molotov",
                },
                from.xz(),
            ),
            Outcome::Splashed { at, is, .. } => speaker.play_at(
                match is {
                    Shape::Gob | Shape::Raven => "splat",
                    Shape::Syringe => "glass",
                    Shape::Tyre => "clang",
                },
                at.xz(),
            ),
            // It is heard at full strength from anywhere.
            &Outcome::Blast { radius, .. } if radius > 10.0 => speaker.play("inferno"),
            Outcome::Blast { at, force, .. } => speaker.play_at(
                match force {
                    Force::Fire => "blast",
                    Force::Bile => "burst",
                    Force::Weight => "crash",
                },
                at.xz(),
            ),
            Outcome::Lit { at, .. } => speaker.play_at("ignite", at.xz()),
            Outcome::Collected(thing) => speaker.play(match data.things[thing.is].does {
                Does::Heal { .. } => "medkit",
                Does::Tell => "paper",
                _ => "ammo",
            }),
            Outcome::SurvivorHurt(survivor) => speaker.play_at("help", survivor.at),
            Outcome::Rescued { .. } => speaker.play("rescue"),
            &Outcome::Roared { zombie, .. } => {
                run.sim.zombie(zombie).into_iter().for_each(|boss| speaker.play(&data.kinds[boss.kind].voice))
            }
            Outcome::Cancelled => speaker.play("cancel"),
            Outcome::Turned => speaker.play("fork"),
            Outcome::Ricochet { at, .. } => speaker.play_at("ricochet", at.xz()),
            Outcome::Severed { zombie, part: Part::Head, .. } => speaker.play_at("head", zombie.at),
            Outcome::Severed { zombie, .. } => speaker.play_at("sever", zombie.at),
            Outcome::Killed { zombie, .. } => speaker.play_at("fall", zombie.at),
            Outcome::LineUp { .. } => speaker.play("skewer"),
            // Each level is a whole tone above the last.
            Outcome::MultiplierRose(level) => speaker.sound("streak", None, 2_f64.powf(f64::from(level - 2) / 6.0)),
            Outcome::StreakSetBack(_) => speaker.play("streak-lost"),
            Outcome::WoundUp { at, .. } => speaker.play_at("snarl", *at),
            Outcome::Wounded { .. } => speaker.play("hurt"),
            Outcome::Ended(Ending::Won) => speaker.play("won"),
            Outcome::Ended(Ending::Lost) => speaker.play("lost"),
            Outcome::BrokeIn { at, .. } => speaker.play_at("shriek", at.xz()),
            _ => {}
        }
    }
}

fn street(mut struck: MessageReader<Struck>, mut cawed: MessageReader<Cawed>, mut speaker: Speaker) {
    for Struck { thing, at } in struck.read() {
        let cue = match thing {
            Thing::Window => "glass",
            Thing::Lamp | Thing::Sign => "fizz",
            Thing::Bin => "clang",
            Thing::Hydrant => "gush",
        };
        speaker.play_at(cue, at.xz());
    }
    cawed.read().for_each(|Cawed(at)| speaker.play_at("caw", at.xz()));
}

fn click(presses: Res<Presses>, screen: Res<State<Screen>>, mut speaker: Speaker) {
    if *screen != Screen::Play && presses.iter().next().is_some() {
        speaker.play("tap");
    }
}

/// Now and then one of the zombies speaks up, more often in a crowd. The nearest fire crackles, and the heart is heard when it is low.
fn groan(run: Res<Run>, time: Res<Time>, mut due: Local<(f32, f32, f32)>, mut speaker: Speaker) {
    let (sim, now) = (&run.sim, time.elapsed_secs());
    if let Some(zombie) = sim.zombies().choose(&mut speaker.cues.dice).filter(|zombie| now > due.0 && !zombie.is_boss) {
        speaker.play_at(&sim.data().kinds[zombie.kind].voice, zombie.at);
        due.0 = now + speaker.cues.dice.random_range(0.3..0.7) + 2.5 / sim.zombies().len() as f32;
    }
    let gap = |fire: &&Fire| fire.at.xz().distance(sim.eye().at) - fire.radius;
    if let Some(fire) = sim.fires().iter().min_by(|a, b| gap(a).total_cmp(&gap(b))).filter(|_| now > due.2) {
        speaker.play_at("crackle", fire.at.xz());
        due.2 = now + CRACKLE_EVERY;
    }
    if sim.hearts() <= 2.0 && sim.ending().is_none() && now > due.1 {
        speaker.play("heartbeat");
        due.1 = now + crate::hud::seconds_per_beat(sim);
    }
}
