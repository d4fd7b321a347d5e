//! What is to be heard: the sound of each outcome, and the voices, fires and breath that go on between them.

use bevy::prelude::*;
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use red_ink_sim::{
    Ending, Outcome, Player, Sim,
    body::Part,
    data::{Data, Does, Id, Look, Material, Shape, Way},
    hazards::{Fire, Force, HUGE_BLAST},
    modes::siege::Order,
};

use super::has_cue;
use crate::{
    base::{Frame, Hero, Screen},
    input::Presses,
    run::{Run, SimEvent},
};

/// A little under its length, so that it leaves no gap at any pitch.
const CRACKLE_EVERY: f32 = 0.88;
const BREATHE_EVERY: f32 = 2.6;
/// The hearts at which the hero is heard to breathe, and at which the heart is heard.
const WINDED: f32 = 3.0;
const LOW: f32 = 2.0;

/// Which sound gives way when there are too many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Colour,
    Impact,
    Reward,
    Gun,
    /// It tells the player that something is coming.
    Warning,
}

/// A sound that is wanted now. It is sent whatever the volume, since captions are made of it too.
#[derive(Message, Clone, Debug)]
pub struct Cue {
    pub name: String,
    /// Left out, it is the player's own.
    pub at: Option<Vec2>,
    pub(super) rank: Rank,
    /// Left out, it wavers a little.
    pub(super) pitch: Option<f32>,
}

impl Cue {
    fn new(name: impl Into<String>, rank: Rank) -> Self {
        Self { name: name.into(), at: None, rank, pitch: None }
    }

    /// Something in the scenery.
    pub(crate) fn nearby(name: &str, at: Vec3) -> Self {
        Self::new(name, Rank::Impact).at(at.xz())
    }

    pub(crate) fn of_a_menu(name: &str) -> Self {
        Self::new(name, Rank::Reward)
    }

    /// What a mod has added may have no sound of its own.
    fn or(name: String, stand_in: &str, rank: Rank, data: &Data) -> Self {
        if has_cue(&name, data) { Self::new(name, rank) } else { Self::new(stand_in, rank) }
    }

    /// A tune, which must be in tune.
    fn tuned(name: &str) -> Self {
        Self { pitch: Some(1.0), ..Self::new(name, Rank::Reward) }
    }

    fn sting(name: &str) -> Self {
        Self { rank: Rank::Warning, ..Self::tuned(&format!("music/sting-{name}")) }
    }

    fn at(self, at: Vec2) -> Self {
        Self { at: Some(at), ..self }
    }
}

/// Every outcome has a sound, and some have a second.
pub fn cues_of(outcome: &Outcome, sim: &Sim, hero: Hero) -> (Cue, Option<Cue>) {
    use Rank::*;
    let (data, weapons) = (sim.data(), &sim.data().weapons);
    let stuff = |material: Id<Material>| if data.materials[material].burns { "wood" } else { "steel" };
    let first = match *outcome {
        Outcome::Fired { weapon, .. } => {
            let gun = sim.players().flat_map(|(_, player)| &player.arsenal().guns).find(|gun| gun.weapon == weapon);
            let evolved =
                gun.and_then(|gun| gun.evolution).map(|it| data.perks.name(it)).filter(|name| has_cue(name, data));
            Cue::or(evolved.unwrap_or(weapons.name(weapon)).into(), "pistol", Gun, data)
        }
        Outcome::Dry => {
            Cue::or(format!("dry-{}", weapons.name(sim.player().arsenal().held().weapon)), "dry-pistol", Gun, data)
        }
        Outcome::ReloadBegan(weapon) => Cue::or(format!("reload-{}", weapons.name(weapon)), "reload-pistol", Gun, data),
        Outcome::ReloadedEarly => Cue::new("snap", Reward),
        Outcome::Switched(_) => Cue::new("switch", Gun),
        Outcome::Shoved { .. } => Cue::new("shove", Gun),
        Outcome::AmmoGained => Cue::new("ammo", Colour),
        Outcome::Hit(hit) => match hit.part {
            _ if hit.plated => Cue::nearby("armour", hit.at),
            Part::Torso => Cue::nearby("flesh", hit.at),
            _ => Cue::nearby("bone", hit.at),
        },
        Outcome::Unplated(hit) => Cue::nearby("plate", hit.at),
        Outcome::Ricochet { at, .. } => Cue::new("ricochet", Colour).at(at.xz()),
        Outcome::Severed { ref zombie, part: Part::Head, .. } => Cue::new("head", Reward).at(zombie.at),
        Outcome::Severed { ref zombie, .. } => Cue::new("sever", Impact).at(zombie.at),
        Outcome::Killed { ref zombie, .. } => Cue::new("fall", Colour).at(zombie.at),
        Outcome::LineUp { .. } => Cue::tuned("skewer"),
        Outcome::QuickChange => Cue::new("snap", Colour),
        Outcome::Downed(_) => Cue::new("taken", Warning),
        Outcome::Revived(_) => Cue::sting("clear"),
        Outcome::Teamwork { .. } => Cue::tuned("skewer"),
        Outcome::Offered => Cue::tuned("offer"),
        Outcome::Picked { .. } => Cue::tuned("pick"),
        Outcome::Evolved(_) => Cue::tuned("evolve"),
        Outcome::Charged => Cue::tuned("charged"),
        Outcome::Unleashed => Cue::new(format!("power-{hero}"), Warning),
        Outcome::Rated { stars, .. } if stars.contains(&true) => Cue::tuned("star"),
        Outcome::Rated { .. } => Cue::new("paper", Colour),
        Outcome::Perked { looks, to, .. } => match looks {
            Look::Spark => Cue::nearby("zing", to),
            Look::Arc | Look::Beam => Cue::nearby("zap", to),
            Look::Fist | Look::Bone => Cue::nearby("bone", to),
            Look::Fire | Look::Quake => Cue::nearby("pop", to),
            Look::Bile => Cue::nearby("splat", to),
            Look::Frost => Cue::nearby("frost", to),
            Look::Badge => Cue::new("ammo", Colour),
        },
        // Each level is a whole tone above the last.
        Outcome::MultiplierRose(level) => {
            Cue { pitch: Some(ops::exp2((level as f32 - 2.0) / 6.0)), ..Cue::tuned("streak") }
        }
        Outcome::StreakSetBack(_) => Cue::new("streak-lost", Reward),
        Outcome::BrokeIn { at, way, .. } => match way {
            Way::Car => Cue::new("clang", Warning).at(at.xz()),
            Way::Window => Cue::new("shriek", Warning).at(at.xz()),
            Way::Ground => Cue::new("tear-wood", Colour).at(at.xz()),
            Way::Walk | Way::Dash | Way::Hedge | Way::Above => Cue::new("snarl", Colour).at(at.xz()),
        },
        Outcome::Opened(thing) => Cue::nearby("fall-wood", thing.at),
        Outcome::WoundUp { at, kind } => {
            Cue::or(format!("{}-attack", data.kinds[kind].voice), "snarl", Warning, data).at(at)
        }
        Outcome::Wounded { .. } => Cue::new(format!("hurt-{hero}"), Warning),
        Outcome::Thrown { from, is } => {
            let name = match is {
                Shape::Gob => "spit",
                Shape::Raven => "caw",
                Shape::Syringe | Shape::Tyre => "molotov",
            };
            Cue::new(name, Warning).at(from.xz())
        }
        Outcome::Splashed { at, is: Shape::Gob | Shape::Raven, .. } => Cue::nearby("splat", at),
        Outcome::Splashed { at, is: Shape::Syringe, .. } => Cue::nearby("glass", at),
        Outcome::Splashed { at, is: Shape::Tyre, .. } => Cue::nearby("clang", at),
        Outcome::Blast { radius, .. } if radius > HUGE_BLAST => Cue::new("inferno", Gun),
        Outcome::Blast { at, force: Force::Fire, .. } => Cue::new("blast", Gun).at(at.xz()),
        Outcome::Blast { at, force: Force::Bile, .. } => Cue::new("burst", Gun).at(at.xz()),
        Outcome::Blast { at, force: Force::Weight, .. } => Cue::new("crash", Gun).at(at.xz()),
        Outcome::Lit { at, .. } => Cue::nearby("ignite", at),
        Outcome::Collected(thing) => match data.things[thing.is].does {
            Does::Heal { .. } => Cue::tuned("medkit"),
            Does::Tell => Cue::new("paper", Reward),
            _ => Cue::new("ammo", Reward),
        },
        Outcome::SurvivorHurt(survivor) => Cue::new("help", Warning).at(survivor.at),
        Outcome::DefenderHurt { at, .. } => Cue::new("help", Warning).at(at.xz()),
        Outcome::Rescued { .. } => Cue::tuned("rescue"),
        Outcome::Roared { zombie, .. } => Cue::or(
            sim.zombie(zombie).map_or_else(default, |it| data.kinds[it.kind].voice.clone()),
            "roar",
            Warning,
            data,
        ),
        Outcome::Cancelled => Cue::tuned("cancel"),
        Outcome::Caption(_) | Outcome::Forked | Outcome::Cut => Cue::new("paper", Colour),
        Outcome::Turned => Cue::new("fork", Reward),
        Outcome::Ordered(_, Some(_)) => Cue::new("refuse", Reward),
        Outcome::Ordered(Order::Sell(_) | Order::Undo, None) => Cue::new("sell", Reward),
        Outcome::Ordered(_, None) => Cue::new("place", Reward),
        Outcome::Torn { material, at } => Cue::nearby(&format!("tear-{}", stuff(material)), at),
        Outcome::Breached(it) => Cue::new(format!("fall-{}", stuff(it.material)), Warning).at(it.footprint.centre),
        Outcome::Covered { role, from, .. } => {
            Cue::or(data.roles.name(role).into(), "rifleman", Impact, data).at(from.xz())
        }
        Outcome::Raided { building, taken } => {
            Cue::new(if taken { "taken" } else { "tear-wood" }, Warning).at(sim.camp().buildings[building].door)
        }
        Outcome::WaveBegan => Cue::sting("wave"),
        Outcome::WaveCleared { .. } => Cue::new("scrap", Reward),
        Outcome::StandCleared => Cue::sting("clear"),
        Outcome::Ended(Ending::Won) => Cue::sting(if sim.siege().is_some() { "dawn" } else { "won" }),
        Outcome::Ended(Ending::Lost) => Cue::sting("lost"),
    };
    let second = match outcome {
        Outcome::Roared { phase: 0, .. } => Some(Cue::sting("boss")),
        Outcome::WaveCleared { .. } if sim.ending().is_none() => Some(Cue::sting("clear")),
        _ => None,
    };
    (first, second)
}

pub(crate) fn plugin(app: &mut App) {
    let fighting = in_state(Screen::Play).or_else(in_state(Screen::Watch));
    app.add_message::<Cue>().add_systems(Update, (answer, click, murmur.run_if(fighting)).chain().in_set(Frame::React));
}

fn answer(mut events: MessageReader<SimEvent>, run: Res<Run>, mut cues: MessageWriter<Cue>) {
    for (first, second) in events.read().map(|it| cues_of(it, run.sim(), run.hero_of(it.player.unwrap_or_default()))) {
        cues.write_batch([first].into_iter().chain(second));
    }
}

fn click(presses: Res<Presses>, screen: Res<State<Screen>>, mut cues: MessageWriter<Cue>) {
    if *screen != Screen::Play && !presses.is_empty() {
        cues.write(Cue::of_a_menu("tap"));
    }
}

/// The second at which each is next heard.
struct Murmurs {
    dice: Pcg32,
    voice: f32,
    fire: f32,
    heart: f32,
    breath: f32,
}

impl Default for Murmurs {
    fn default() -> Self {
        Self { dice: Pcg32::seed_from_u64(0), voice: 0.0, fire: 0.0, heart: 0.0, breath: 0.0 }
    }
}

/// Now and then a zombie speaks up, more often in a crowd and more likely from near by.
fn murmur(run: Res<Run>, time: Res<Time>, mut due: Local<Murmurs>, mut cues: MessageWriter<Cue>) {
    let (sim, now, eye) = (run.sim(), time.elapsed_secs(), run.sim().eye());
    if now > due.voice && !sim.zombies().is_empty() {
        let speakers = (0..3).filter_map(|_| sim.zombies().choose(&mut due.dice)).filter(|zombie| !zombie.is_boss);
        if let Some(zombie) = speakers.min_by(|a, b| a.gap(eye).total_cmp(&b.gap(eye))) {
            cues.write(
                Cue::or(sim.data().kinds[zombie.kind].voice.clone(), "groan", Rank::Colour, sim.data()).at(zombie.at),
            );
            cues.write_batch(zombie.is_wading().then(|| Cue::new("wade", Rank::Colour).at(zombie.at)));
        }
        due.voice = now + due.dice.random_range(0.3..0.7) + 2.5 / sim.zombies().len() as f32;
    }
    let gap = |fire: &&Fire| fire.at.xz().distance(eye.at) - fire.radius;
    if let Some(fire) = sim.fires().iter().min_by(|a, b| gap(a).total_cmp(&gap(b))).filter(|_| now > due.fire) {
        cues.write(Cue::new("crackle", Rank::Colour).at(fire.at.xz()));
        due.fire = now + CRACKLE_EVERY;
    }
    let frail = sim.players().map(|(_, player)| player).find(|player| player.hearts() <= LOW);
    if let Some(player) = frail.filter(|_| sim.ending().is_none() && now > due.heart) {
        cues.write(Cue::new("heartbeat", Rank::Warning));
        due.heart = now + seconds_per_beat(player, sim);
    }
    let is_winded = sim.player().hearts() <= WINDED || sim.rail().speed() > 0.0 && sim.stand().ride.on.is_none();
    if sim.ending().is_none() && is_winded && now > due.breath {
        cues.write(Cue::new(format!("breath-{}", run.hero), Rank::Colour));
        due.breath = now + BREATHE_EVERY * due.dice.random_range(0.85..1.3);
    }
}

/// The heart beats 70 times a minute in full health, and 160 near death.
pub(crate) fn seconds_per_beat(player: &Player, sim: &Sim) -> f32 {
    60.0 / 160.0.lerp(70.0, player.hearts() / *sim.data().tuning.hearts)
}
