//! Perks: the layer that the player's figures pass through, and the things that happen because of a pick.
//!
//! `offer` deals them, `moments` watches the outcomes for what sets each knack off, and `effects` carries it out. An
//! effect has outcomes of its own, which is how perks combine.

mod effects;
mod moments;
mod offer;
mod power;

use std::num::NonZeroU32;

pub(crate) use moments::Pending;
pub use offer::Offer;
use rand::{SeedableRng, seq::IndexedRandom};

use crate::{
    Mode, Outcome, PlayerId, Setup, Sim, SimRng,
    data::{Ammo, Amount, Blaze, Comes, Data, Figure, Growth, Id, Perk, Pressure, Sort, Weapon, limits::LISTED},
    zombie::Zombie,
};

/// The most that all of a build's perks multiply a figure by, and divide it by.
const GREATEST_FACTOR: f32 = 100.0;
/// The most that picks multiply a zombie's speed by.
const QUICKEST: f32 = 1.8;

/// The perks that a player holds.
#[derive(Clone, Debug, Default)]
pub struct Build {
    /// In the order in which they came.
    perks: Vec<Id<Perk>>,
    knacks: Vec<moments::Watch>,
}

impl Build {
    pub fn perks(&self) -> &[Id<Perk>] {
        &self.perks
    }

    /// Those that were picked, and did not come by themselves.
    pub fn picks(&self, data: &Data) -> impl Iterator<Item = Id<Perk>> {
        self.perks.iter().copied().filter(|&perk| matches!(data.perks[perk].comes, Comes::Offered { .. }))
    }

    /// What multiplies a figure: a gun's, or with no sort the player's own.
    pub fn figure(&self, figure: Figure, sort: Option<Sort>, data: &Data) -> f32 {
        let perks = self.perks.iter().map(|&perk| &data.perks[perk]).filter(|it| it.gun.is_none() || it.gun == sort);
        let factors = perks.filter_map(|perk| perk.figures.get(&figure));
        factors.fold(1.0, |product, factor| (product * **factor).clamp(GREATEST_FACTOR.recip(), GREATEST_FACTOR))
    }

    /// A weapon as these perks make it.
    pub(crate) fn fit(&self, weapon: &Weapon, data: &Data) -> Weapon {
        let factor = |figure| self.figure(figure, Some(weapon.sort()), data);
        let count = |count: NonZeroU32, figure| (f64::from(count.get()) * f64::from(factor(figure))).round() as u32;
        let whole = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
        Weapon {
            damage: weapon.damage.times(factor(Figure::Damage)),
            pellets: whole(count(weapon.pellets, Figure::Pellets).min(LISTED as u32)),
            rate: weapon.rate.times(factor(Figure::Rate)),
            magazine: whole(count(weapon.magazine, Figure::Magazine)),
            reload: weapon.reload.times(factor(Figure::Reload)),
            spread: weapon.spread.times(factor(Figure::Spread)),
            bloom: weapon.bloom.times(factor(Figure::Spread)),
            ammo: weapon.ammo.map(|ammo| Ammo { per_kill: ammo.per_kill.times(factor(Figure::Ammo)), ..ammo }),
            fire: weapon.fire.map(|fire| Blaze { radius: fire.radius.times(factor(Figure::Blaze)), ..fire }),
            ..weapon.clone()
        }
    }

    pub(crate) fn evolution(&self, sort: Sort, data: &Data) -> Option<Id<Perk>> {
        let is_its = |perk: &Perk| matches!(perk.comes, Comes::Evolved { .. }) && perk.gun == Some(sort);
        self.perks.iter().copied().rfind(|&perk| is_its(&data.perks[perk]))
    }

    fn holds(&self, name: &str, data: &Data) -> bool {
        self.perks.iter().any(|&perk| data.perks.name(perk) == name)
    }
}

/// An evolution that a perk is half of.
#[derive(Clone, Copy)]
pub struct Hint {
    pub evolution: Id<Perk>,
    pub gun: Id<Weapon>,
    pub other_half: Id<Perk>,
    /// The player holds the other half.
    pub completes: bool,
}

impl Setup {
    /// A daily's one twist.
    pub fn twist(&self, data: &Data) -> Option<Id<Perk>> {
        let twists: Vec<_> = data.perks.ids().filter(|&perk| data.perks[perk].comes == Comes::Daily).collect();
        twists
            .choose(&mut SimRng::seed_from_u64(self.seed.rotate_left(17)))
            .copied()
            .filter(|_| self.mode == Mode::Daily)
    }
}

impl Sim {
    /// Gives a new run what it begins with. The cause of a refusal is what is wrong with the set-up's perks.
    pub(crate) fn equip(&mut self) -> Result<(), String> {
        for id in self.players.ids() {
            let (data, setup) = (&*self.data, &self.setup);
            let gifts = data.perks.ids().filter(|&perk| match data.perks[perk].comes {
                Comes::With(hero) => hero == setup.hero_of(id),
                Comes::Home => setup.takes(data.perks.name(perk)),
                _ => false,
            });
            let mut perks: Vec<_> = gifts.filter(|_| setup.horde.is_none()).chain(setup.twist(data)).collect();
            for name in setup.perks.iter().filter(|_| id.is_first()) {
                perks.push(data.perks.find(name)?);
            }
            perks.into_iter().for_each(|perk| self.grant(id, perk));
        }
        self.keep_up_the_pressure();
        self.outcomes.clear();
        Ok(())
    }

    /// Adds a perk, and any evolution that it completes. The dead keep pace.
    pub(crate) fn grant(&mut self, id: PlayerId, perk: Id<Perk>) {
        let (data, player) = (&*self.data, &self.players[id]);
        if data.builds.is_none() || player.build.perks.contains(&perk) {
            return;
        }
        let evolutions: Vec<_> = self.hints(id, perk).filter(|hint| hint.completes).map(|it| it.evolution).collect();
        let player = &mut self.players[id];
        player.build.perks.push(perk);
        player.build.knacks.extend(moments::Watch::all(perk, data));
        player.arsenal.refit(&player.build, data);
        self.keep_up_the_pressure();
        for evolution in evolutions {
            self.outcomes.push(Outcome::Evolved(evolution));
            self.grant(id, evolution);
        }
    }

    fn keep_up_the_pressure(&mut self) {
        let plain = *self.data.tuning.pressure(self.setup.difficulty);
        self.pressure = Pressure {
            permits: plain.permits.saturating_add(if self.is_a_pair() { self.data.pair.permits.into() } else { 0 }),
            crowd: plain.crowd.times(self.grown(|it| it.crowd)),
            tempo: plain.tempo.times(self.grown(|it| it.tempo)),
            gauge: plain.gauge.times(self.grown(|it| it.gauge)),
            ..plain
        };
    }

    /// One who comes in is quicker and tougher for each pick.
    pub(crate) fn keep_pace(&self, zombie: &mut Zombie) {
        if !zombie.is_boss {
            zombie.pace *= self.grown(|it| it.pace).min(QUICKEST);
            zombie.health.toughen(self.grown(|it| it.health));
        }
    }

    /// What the picks so far, and a second player, multiply one of the dead's figures by.
    pub(crate) fn grown(&self, figure: fn(&Growth) -> Amount) -> f32 {
        let by = |steps: usize, story: &Growth, last_stand: &Growth| {
            let growth = if self.setup.mode.is_siege() { last_stand } else { story };
            1.0 + steps as f32 * *growth.counts[self.setup.difficulty as usize] * *figure(growth)
        };
        let (picks, pair) = (self.player().build.picks(&self.data).count(), &self.data.pair);
        let by_picks = self.data.builds.as_ref().map_or(1.0, |builds| by(picks, &builds.story, &builds.last_stand));
        by_picks * by(self.is_a_pair().into(), &pair.story, &pair.last_stand)
    }

    /// The evolutions of a player's guns that a perk is half of.
    pub fn hints(&self, id: PlayerId, perk: Id<Perk>) -> impl Iterator<Item = Hint> {
        let (data, player) = (&*self.data, &self.players[id]);
        data.perks.ids().filter_map(move |evolution| {
            let Perk { comes: Comes::Evolved { from, .. }, gun: Some(sort), .. } = &data.perks[evolution] else {
                return None;
            };
            let other = &from[1 - from.iter().position(|half| half == data.perks.name(perk))?];
            let gun = player.arsenal.guns.iter().find(|gun| data.weapons[gun.weapon].sort() == *sort)?.weapon;
            Some(Hint {
                evolution,
                gun,
                other_half: data.perks.find(other).ok()?,
                completes: player.build.holds(other, data),
            })
        })
    }

    /// The names of the first player's picks, in order.
    pub fn picks(&self) -> Vec<String> {
        self.picks_of(PlayerId::FIRST)
    }

    pub fn picks_of(&self, id: PlayerId) -> Vec<String> {
        self.players[id].build.picks(&self.data).map(|perk| self.data.perks.name(perk).into()).collect()
    }
}
