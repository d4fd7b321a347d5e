//! A small made-up scene on flat ground, for testers and for the tests of the rules.

use std::sync::Arc;

use bevy_math::{Dir3, Ray3d, Vec2};
use serde::{Deserialize, Serialize, ser::SerializeMap};

use crate::{
    Outcome, PlayerId, Setup, Sim, TICK_RATE,
    body::{Clip, Motion, Part},
    camera::Eye,
    data::{
        Amount, Block, Data, Fault, Id, Map, Patch, Positive, Size, Spot, Way, Weapon, Yaw,
        limits::{CROWD, LISTED, at_most, cover_little},
    },
    modes::{
        ModeState,
        siege::{Barricade, Camp},
    },
    nav::{Footprint, Ground, Navigation},
    player::Hit,
    record::LONGEST_RUN,
    testing::report::seconds,
    zombie::{Duel, Entrance, Health, Zombie},
};

const WALL_HEIGHT: f32 = 3.0;
const PROP_HEIGHT: f32 = 1.0;
/// Routes number them in 16 bits.
const MOST_BARRICADES: usize = 50_000;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    seconds: Amount,
    #[serde(default)]
    seed: u64,
    #[serde(default)]
    player: Spot,
    #[serde(default)]
    remove_on_arrival: bool,
    #[serde(default)]
    walls: Vec<Patch>,
    #[serde(default)]
    props: Vec<Patch>,
    #[serde(default)]
    water: Vec<Patch>,
    #[serde(default)]
    barricades: Vec<Fence>,
    #[serde(default)]
    zombies: Vec<Actor>,
    #[serde(default)]
    shots: Vec<Order>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Fence {
    at: Spot,
    size: Size,
    #[serde(default)]
    yaw: Yaw,
    #[serde(default = "wood")]
    kind: String,
}

fn wood() -> String {
    "wood".into()
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Actor {
    kind: String,
    at: Spot,
    yaw: Yaw,
    straight_seconds: Amount,
    still: bool,
}

impl Default for Actor {
    fn default() -> Self {
        Self {
            kind: "shambler".into(),
            at: Spot::default(),
            yaw: Yaw::default(),
            straight_seconds: Amount::default(),
            still: false,
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Order {
    second: Amount,
    weapon: String,
    zombie: usize,
    part: Part,
}

impl Default for Order {
    fn default() -> Self {
        Self { second: Amount::default(), weapon: Setup::SIDEARM.into(), zombie: 0, part: Part::Torso }
    }
}

/// What came of a scene. The lists keep the scenario's order.
#[derive(Clone, Debug, Serialize)]
pub struct Findings {
    pub zombies: Vec<Fate>,
    pub shots: Vec<Volley>,
    pub barricades: Vec<Breach>,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Breach {
    /// The second at which it fell.
    pub broken: Option<f64>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Fate {
    pub speed: f32,
    /// The second at which it first attacked the player.
    pub arrived: Option<f64>,
    pub dead: bool,
    pub severed: Vec<Part>,
    pub states: Vec<&'static str>,
    #[serde(serialize_with = "pools")]
    pub start_pools: Health,
    #[serde(serialize_with = "pools")]
    pub pools: Health,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Volley {
    pub hits: Vec<Struck>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Struck {
    pub zombie: u32,
    pub part: Part,
    pub damage: f32,
    pub distance: f32,
}

fn pools<S: serde::Serializer>(health: &Health, serializer: S) -> Result<S::Ok, S::Error> {
    let mut map = serializer.serialize_map(None)?;
    for &part in Part::ALL {
        map.serialize_entry(if part == Part::Torso { "main" } else { part.into() }, &health.pool(part))?;
    }
    map.end()
}

/// A scenario in progress.
pub struct Scene {
    pub sim: Sim,
    pub findings: Findings,
    last_tick: u32,
    remove_on_arrival: bool,
    /// The shots still to fire, the next one last.
    orders: Vec<Due>,
    /// Where each zombie was last seen, for a shot at one that has gone.
    gone: Vec<Option<Box<Zombie>>>,
}

struct Due {
    tick: u32,
    index: usize,
    weapon: Id<Weapon>,
    zombie: u32,
    part: Part,
}

fn ticks(seconds: Amount) -> u32 {
    (*seconds * TICK_RATE as f32).round() as u32
}

fn blocks(obstacles: &[Patch], height: f32) -> Vec<Block> {
    let height = Positive::try_from(height).expect("both heights are positive");
    obstacles.iter().map(|&Patch { at, size, yaw }| Block { at, size, yaw, height }).collect()
}

impl Scene {
    /// A fault's place is the key in the scenario.
    pub fn new(scenario: &Scenario, data: Arc<Data>) -> Result<Self, Fault> {
        let last_tick = ticks(scenario.seconds);
        if last_tick > LONGEST_RUN {
            return Err(Fault::new("seconds", format!("a scene may last {} seconds at most", seconds(LONGEST_RUN))));
        }
        let Scenario { walls, props, water, barricades, zombies, shots, .. } = scenario;
        for (key, count) in
            [("walls", walls.len()), ("props", props.len()), ("zombies", zombies.len()), ("shots", shots.len())]
        {
            at_most(CROWD, count, "entries", key)?;
        }
        at_most(LISTED, water.len(), "entries", "water")?;
        cover_little(water.iter().map(Footprint::from), "water")?;
        at_most(MOST_BARRICADES, barricades.len(), "entries", "barricades")?;
        let mut zombies = Vec::new();
        for (id, actor) in (0..).zip(&scenario.zombies) {
            let kind =
                data.kinds.find(&actor.kind).map_err(|cause| Fault::new(format!("zombies[{id}].kind"), cause))?;
            let entrance = Entrance {
                kind,
                at: *actor.at,
                facing: actor.yaw.facing(),
                straight_seconds: *actor.straight_seconds,
                way: Way::Walk,
            };
            let mut zombie = Zombie::standard(id, entrance, &data);
            if actor.still {
                (zombie.still, zombie.motion) = (true, Motion::new(Clip::Rest, 0.0));
            }
            zombies.push(zombie);
        }
        let mut orders = Vec::new();
        for (index, order) in scenario.shots.iter().enumerate() {
            let weapon = data
                .weapons
                .find(&order.weapon)
                .map_err(|cause| Fault::new(format!("shots[{index}].weapon"), cause))?;
            let Some(target) = zombies.get(order.zombie) else {
                let cause =
                    format!("there is no zombie {}: the scene has {}, counted from 0", order.zombie, zombies.len());
                return Err(Fault::new(format!("shots[{index}].zombie"), cause));
            };
            orders.push(Due { tick: ticks(order.second), index, weapon, zombie: target.id, part: order.part });
        }
        orders.sort_by_key(|due| std::cmp::Reverse((due.tick, due.index)));

        let mut barricades = Vec::new();
        for (index, &Fence { at, size, yaw, ref kind }) in scenario.barricades.iter().enumerate() {
            let material =
                data.materials.find(kind).map_err(|cause| Fault::new(format!("barricades[{index}].kind"), cause))?;
            barricades.push(Barricade::new(material, (&Patch { at, size, yaw }).into(), &data));
        }

        cover_little(barricades.iter().map(|it| it.footprint), "barricades")?;

        // On bare ground every way is straight, and the field need not reach anyone.
        let is_bare = scenario.walls.is_empty() && scenario.water.is_empty() && barricades.is_empty();
        let routed = zombies.iter().filter(|_| !is_bare).map(|zombie| zombie.at);
        let spots = routed.chain(barricades.iter().flat_map(|it| it.footprint.corners())).chain([*scenario.player]);
        let (walls, props) = (blocks(&scenario.walls, WALL_HEIGHT), blocks(&scenario.props, PROP_HEIGHT));
        let mut ground = Ground::new(&Map { walls, props, water: scenario.water.clone(), ..Map::default() }, spots);
        ground.fortify(&barricades, *data.siegecraft.health_a_metre);
        let navigation = Arc::new(Navigation::besieged(ground, *scenario.player, &[]));
        let eye = Eye::level(*scenario.player, Vec2::NEG_Y);
        let duel = zombies.iter().find(|zombie| zombie.is_boss && !zombie.still).map(|boss| Duel::new(boss.id));
        let setup = Setup { seed: scenario.seed, ..Setup::default() };

        let fates = zombies.iter().map(|zombie| Fate {
            speed: zombie.pace,
            arrived: None,
            dead: false,
            severed: Vec::new(),
            states: vec![zombie.state.into()],
            start_pools: zombie.health,
            pools: zombie.health,
        });
        Ok(Self {
            findings: Findings {
                zombies: fates.collect(),
                shots: vec![Volley::default(); orders.len()],
                barricades: vec![Breach::default(); barricades.len()],
            },
            gone: vec![None; zombies.len()],
            sim: Sim {
                zombies,
                duel,
                mode: ModeState::Scene(Camp::of(barricades)),
                ..Sim::empty(data, setup, navigation, eye)?
            },
            remove_on_arrival: scenario.remove_on_arrival,
            last_tick,
            orders,
        })
    }

    pub fn is_over(&self) -> bool {
        self.sim.tick >= self.last_tick || self.sim.zombies.is_empty()
    }

    pub fn step(&mut self) -> &[Outcome] {
        self.fire_due();
        self.sim.step(&[]);
        self.note_wounds();
        let now = seconds(self.sim.tick);
        for (breach, barricade) in self.findings.barricades.iter_mut().zip(&self.sim.camp().barricades) {
            breach.broken = breach.broken.or((!barricade.stands()).then_some(now));
        }
        self.sim.zombies.retain(|zombie| {
            let (fate, state) = (&mut self.findings.zombies[zombie.id as usize], zombie.state.into());
            if !fate.states.contains(&state) {
                fate.states.push(state);
            }
            let attacks = zombie.is_on_the_player();
            fate.arrived = fate.arrived.or(attacks.then_some(now));
            let leaves = attacks && self.remove_on_arrival;
            if leaves {
                self.gone[zombie.id as usize] = Some(Box::new(*zombie));
            }
            !leaves
        });
        &self.sim.outcomes
    }

    /// Runs what is left of it.
    pub fn finish(mut self) -> Findings {
        while !self.is_over() {
            self.step();
        }
        self.fire_due();
        self.findings
    }

    fn fire_due(&mut self) {
        while let Some(due) = self.orders.pop_if(|due| due.tick <= self.sim.tick) {
            let target = self.sim.zombie(due.zombie).or(self.gone[due.zombie as usize].as_deref());
            let (eye, data) = (self.sim.eye().position(), &self.sim.data);
            let Some(Ok(direction)) = target.map(|target| Dir3::new(target.posed(data).centre(due.part) - eye)) else {
                continue;
            };
            let weapon = data.weapons[due.weapon].clone();
            let rays = vec![Ray3d::new(eye, direction); weapon.pellets.get() as usize];
            self.sim.outcomes.clear();
            let hits = self.sim.fire(PlayerId::FIRST, due.weapon, &weapon, &rays);
            self.note_wounds();
            let struck =
                |hit: Hit| Struck { zombie: hit.zombie, part: hit.part, damage: hit.damage, distance: hit.distance };
            self.findings.shots[due.index].hits.extend(hits.into_iter().map(struck));
        }
    }

    /// Takes down what the latest outcomes have done to each zombie.
    fn note_wounds(&mut self) {
        let fates = &mut self.findings.zombies;
        for outcome in &self.sim.outcomes {
            match outcome {
                Outcome::Severed { zombie, part, .. } => fates[zombie.id as usize].severed.push(*part),
                Outcome::Killed { zombie, .. } => {
                    let id = zombie.id as usize;
                    (fates[id].pools, fates[id].dead, self.gone[id]) = (zombie.health, true, Some(zombie.clone()));
                }
                _ => {}
            }
        }
        self.sim.zombies.iter().for_each(|zombie| fates[zombie.id as usize].pools = zombie.health);
    }
}
