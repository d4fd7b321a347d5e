//! A player: their guns, health, score and streak, and what their shots do.

mod arsenal;
mod assist;
mod health;
mod pair;
mod ray;
mod score;
mod shootable;
mod shot;
mod shove;
pub mod streak;

use std::ops::{Index, IndexMut};

use arsenal::Pull;
pub use arsenal::{Arsenal, Gun};
pub(crate) use pair::Opening;
pub use pair::{Feat, Partner};
pub use ray::{Hit, RANGE};
pub(crate) use ray::{Met, Range, scatter};
pub use score::{RunStats, Score, grade};
use serde::{Deserialize, Serialize};
pub use shootable::{Shootable, What};

use crate::{
    Command, Outcome, PlayerCommand, Setup, Sim,
    data::{Data, Id, Perk},
    perks::Build,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerId(u8);

impl PlayerId {
    pub const FIRST: Self = Self(0);
    pub const SECOND: Self = Self(1);
    /// How many a run may have.
    pub const COUNT: usize = 2;

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn other(self) -> Self {
        if self.is_first() { Self::SECOND } else { Self::FIRST }
    }

    pub fn is_first(&self) -> bool {
        *self == Self::FIRST
    }
}

#[derive(Clone, Debug)]
pub struct Player {
    pub(crate) arsenal: Arsenal,
    pub(crate) build: Build,
    /// From 0 to 1, when the hero's power is ready.
    pub(crate) charge: f32,
    /// The perk that will turn the next blow.
    pub(crate) shield: Option<Id<Perk>>,
    pub(crate) hearts: f32,
    /// With the streak, which multiplies it.
    pub(crate) score: Score,
    /// Seconds for which no attack on them may begin.
    pub(crate) mercy: f32,
    /// The tick of their last shove.
    shoved: Option<u32>,
    /// The other player's shots that have hit since they went down.
    rallied: u8,
}

impl Player {
    /// The cause of a refusal is what is wrong with the loadout.
    fn new(loadout: &[String], data: &Data) -> Result<Self, String> {
        let mut weapons = vec![data.weapons.find(Setup::SIDEARM)?];
        for name in loadout {
            let weapon = data.weapons.find(name)?;
            if weapons.contains(&weapon) {
                return Err(format!("`{name}` is carried already"));
            }
            weapons.push(weapon);
        }
        if loadout.len() > Setup::PICKS {
            return Err(format!("no more than {} weapons are carried beside the {}", Setup::PICKS, Setup::SIDEARM));
        }
        let (arsenal, hearts) = (Arsenal::new(&weapons, data), *data.tuning.hearts);
        let (build, charge, shield, score, mercy, shoved, rallied) = Default::default();
        Ok(Self { arsenal, build, charge, shield, hearts, score, mercy, shoved, rallied })
    }

    pub fn arsenal(&self) -> &Arsenal {
        &self.arsenal
    }

    pub fn build(&self) -> &Build {
        &self.build
    }

    pub fn is_shielded(&self) -> bool {
        self.shield.is_some()
    }

    pub fn hearts(&self) -> f32 {
        self.hearts
    }

    pub fn is_down(&self) -> bool {
        self.hearts == 0.0
    }

    pub fn score(&self) -> &Score {
        &self.score
    }
}

/// Everyone in the run. What a shot does is its shooter's. Any other kill is theirs on whose side it fell, and a
/// rescue or a wave that is held pays them all.
#[derive(Clone, Debug)]
pub(crate) struct Players(Vec<Player>);

impl Players {
    pub fn new(setup: &Setup, data: &Data) -> Result<Self, String> {
        let loadouts = [&setup.loadout].into_iter().chain(setup.partner.iter().map(|partner| &partner.loadout));
        loadouts.map(|loadout| Player::new(loadout, data)).collect::<Result<_, _>>().map(Self)
    }

    fn get_mut(&mut self, id: PlayerId) -> Option<&mut Player> {
        self.0.get_mut(id.index())
    }

    pub fn ids(&self) -> impl Iterator<Item = PlayerId> + use<> {
        (0..self.0.len() as u8).map(PlayerId)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Player> {
        self.0.iter()
    }

    pub fn award(&mut self, points: u32) {
        self.0.iter_mut().for_each(|player| player.score.award(points));
    }

    /// One that no shot of theirs made.
    pub fn credit_a_kill(&mut self, id: PlayerId, points: u32) {
        let score = &mut self[id].score;
        score.award(points);
        score.stats.kills = score.stats.kills.saturating_add(1);
    }

    /// Gives as much ammo as so many kills do.
    pub fn loot(&mut self, kills: f32, outcomes: &mut Vec<Outcome>) {
        self.0.iter_mut().for_each(|player| player.arsenal.loot(kills, outcomes));
    }
}

impl Index<PlayerId> for Players {
    type Output = Player;

    fn index(&self, id: PlayerId) -> &Player {
        &self.0[usize::from(id.0)]
    }
}

impl IndexMut<PlayerId> for Players {
    fn index_mut(&mut self, id: PlayerId) -> &mut Player {
        &mut self.0[usize::from(id.0)]
    }
}

impl Index<PlayerId> for Sim {
    type Output = Player;

    fn index(&self, id: PlayerId) -> &Player {
        &self.players[id]
    }
}

impl Sim {
    /// One tick of each player's guns and power. While there is an offer, the trigger is for that.
    pub(crate) fn tick_players(&mut self, commands: &[PlayerCommand]) {
        let is_offered = self.offer.is_some();
        let is_for_the_guns =
            |command: &Command| !is_offered || !matches!(command, Command::Fire(_) | Command::Hold(_));
        for id in self.players.ids() {
            let is_up = !self.players[id].is_down();
            let own = commands
                .iter()
                .filter(|given| given.player == id && is_up)
                .map(|it| it.command)
                .filter(is_for_the_guns);
            self.as_player(id, |sim| {
                let (first, mut gun) = (sim.outcomes.len(), None);
                match sim.players[id].arsenal.operate(own.clone(), &sim.data, &mut sim.outcomes) {
                    Some(Pull::Shot(shot)) => {
                        gun = Some(shot.weapon);
                        sim.shoot(id, shot);
                    }
                    Some(Pull::Jab(aim)) => sim.shove(id, aim),
                    None => {}
                }
                own.filter(|&command| command == Command::Power).for_each(|_| sim.unleash(id));
                sim.heed(first, id, gun.or(Some(sim.players[id].arsenal.held().weapon)), 0);
            });
        }
    }

    /// Every outcome of `act` is marked as that player's.
    pub(crate) fn as_player(&mut self, id: PlayerId, act: impl FnOnce(&mut Self)) {
        self.owners.resize(self.outcomes.len(), None);
        let before = self.acting.replace(id);
        act(self);
        self.acting = before;
        self.owners.resize(self.outcomes.len(), Some(id));
    }
}
