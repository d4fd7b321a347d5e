//! Finds the moments that perks wait for among a tick's outcomes, and queues what they then do.

use bevy_math::{Dir3, Vec3};

use crate::{
    Outcome, PlayerId, Sim, TICK,
    body::{Limb, Part},
    data::{Data, Id, Knack, Moment, Perk, Weapon},
};

/// How many perks may follow one from another, and the ticks between them, so that a chain is seen to run.
const MOST_LINKS: u8 = 4;
const LINK_TICKS: u32 = 5;
/// How many effects may wait, and how many are carried out in a tick. A chain through a horde costs no more than this.
const MOST_PENDING: usize = 48;
const MOST_A_TICK: usize = 2;

/// One knack of a perk that is held.
#[derive(Clone, Debug)]
pub(super) struct Watch {
    perk: Id<Perk>,
    knack: usize,
    /// Moments since it last acted, the tick at which its rest is over, and the shots that it has primed.
    count: u8,
    rested: u32,
    primed: u8,
}

impl Watch {
    pub fn all(perk: Id<Perk>, data: &Data) -> impl Iterator<Item = Self> {
        (0..data.perks[perk].knacks.len()).map(move |knack| Self { perk, knack, count: 0, rested: 0, primed: 0 })
    }

    /// Whether the knack acts now.
    fn answers(&mut self, moment: Moment, knack: &Knack, tick: u32) -> bool {
        if moment == Moment::Hit && self.primed > 0 {
            self.primed -= 1;
            return true;
        } else if moment != knack.on || tick < self.rested {
            return false;
        }
        self.count = (self.count + 1) % knack.every;
        if self.count == 0 {
            (self.rested, self.primed) = (tick.saturating_add((*knack.rest / TICK) as u32), knack.primes);
        }
        self.count == 0 && knack.primes == 0
    }
}

impl super::Build {
    /// The perks that the next shot to hit will set off.
    pub fn primed(&self) -> impl Iterator<Item = Id<Perk>> {
        self.knacks.iter().filter(|watch| watch.primed > 0).map(|watch| watch.perk)
    }
}

/// Where a moment happened, and to whom.
#[derive(Clone, Copy, Debug)]
pub(super) struct Site {
    pub at: Vec3,
    pub zombie: Option<u32>,
}

/// An effect that is waiting for its tick.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pending {
    due: u32,
    link: u8,
    pub(super) player: PlayerId,
    /// The one that began the chain.
    pub(super) gun: Id<Weapon>,
    pub(super) perk: Id<Perk>,
    pub(super) knack: usize,
    pub(super) site: Option<Site>,
}

impl Site {
    fn at(at: Vec3) -> Option<Self> {
        Some(Self { at, zombie: None })
    }

    pub fn seen_from(self, eye: Vec3) -> Option<Dir3> {
        Dir3::new(self.at - eye).ok()
    }
}

impl Sim {
    pub(crate) fn tick_perks(&mut self) {
        for _ in 0..MOST_A_TICK {
            let Some(next) = self.pending.iter().position(|pending| pending.due <= self.tick) else { return };
            let (pending, first) = (self.pending.remove(next), self.outcomes.len());
            self.as_player(pending.player, |sim| sim.carry_out(pending));
            self.heed(first, pending.player, Some(pending.gun), pending.link);
        }
    }

    /// What no shot did in this tick, such as a death by fire or a blow on a barricade.
    pub(crate) fn heed_the_aftermath(&mut self, first: usize) {
        self.players.ids().for_each(|player| self.heed(first, player, None, 1));
    }

    /// Goes through the outcomes from the `first` on, which came of `gun` through so many perks.
    pub(crate) fn heed(&mut self, first: usize, player: PlayerId, gun: Option<Id<Weapon>>, link: u8) {
        if link >= MOST_LINKS
            || self.players[player].is_down() && self.ending.is_none()
            || self.players[player].build.knacks.is_empty()
        {
            return;
        }
        let (arsenal, mut moments) = (&self.players[player].arsenal, Vec::new());
        let (own, is_last_round) = (gun.unwrap_or(arsenal.held().weapon), arsenal.held().loaded == 0);
        let mut is_first_hit = link == 0;
        for (index, outcome) in self.outcomes.iter().enumerate().skip(first) {
            let mut note = |moment, site| moments.push((moment, site, own));
            match *outcome {
                Outcome::Fired { to, .. } => {
                    note(Moment::Shot, Site::at(to));
                    is_last_round.then(|| note(Moment::LastRound, Site::at(to)));
                }
                Outcome::Hit(hit) if std::mem::take(&mut is_first_hit) => {
                    let limb = match hit.part.limb() {
                        Some(Limb::Arm) => Some(Moment::ArmHit),
                        Some(Limb::Leg) => Some(Moment::LegHit),
                        _ => None,
                    };
                    let site = Some(Site { at: hit.at, zombie: Some(hit.zombie) });
                    moments.extend(limb.into_iter().chain([Moment::Hit]).map(|moment| (moment, site, own)));
                }
                Outcome::Severed { ref zombie, part, .. } if gun.is_some() && part != Part::Head => {
                    let (moment, height) =
                        if part.limb() == Some(Limb::Arm) { (Moment::ArmOff, 1.3) } else { (Moment::LegOff, 0.5) };
                    note(moment, Some(Site { at: zombie.above(height), zombie: Some(zombie.id) }));
                }
                Outcome::Killed { ref zombie, .. } if gun.is_none() && self.keeper_at(zombie.at) != player => {}
                Outcome::Killed { ref zombie, part, .. } if let Some(gun) = gun.or(zombie.status.by) => {
                    let site =
                        Site { at: zombie.above(if part == Part::Head { 1.6 } else { 1.1 }), zombie: Some(zombie.id) };
                    let sorts = [
                        (Moment::Kill, true),
                        (Moment::HeadKill, part == Part::Head),
                        (Moment::BurningKill, zombie.status.burning > 0.0),
                        (Moment::PoisonedKill, zombie.status.poisoned > 0.0),
                    ];
                    moments
                        .extend(sorts.into_iter().filter(|&(_, is)| is).map(|(moment, _)| (moment, Some(site), gun)));
                }
                Outcome::LineUp { .. } => note(Moment::LineUp, None),
                Outcome::Splashed { at, shot: true, .. } => note(Moment::Parry, Site::at(at)),
                Outcome::Torn { at, .. } => note(Moment::Tear, Site::at(at)),
                Outcome::Breached(barricade) => {
                    note(Moment::Breach, Site::at(self.ground().floors.on(barricade.footprint.centre) + Vec3::Y * 0.8));
                }
                Outcome::ReloadBegan(_) => note(Moment::Reload, None),
                Outcome::ReloadedEarly => note(Moment::PerfectReload, None),
                Outcome::Switched(_) => note(Moment::Draw, None),
                Outcome::MultiplierRose(_) => note(Moment::StreakRise, None),
                Outcome::Wounded { .. } if self.owners.get(index) == Some(&Some(player)) => note(Moment::Wound, None),
                Outcome::Unleashed => note(Moment::Power, None),
                _ => {}
            }
        }
        moments.into_iter().for_each(|(moment, site, gun)| self.queue(moment, site, player, gun, link + 1));
    }

    fn queue(&mut self, moment: Moment, site: Option<Site>, player: PlayerId, gun: Id<Weapon>, link: u8) {
        let sort = self.data.weapons[gun].sort();
        for watch in &mut self.players[player].build.knacks {
            let perk = &self.data.perks[watch.perk];
            let knack = &perk.knacks[watch.knack];
            if perk.gun.is_some_and(|its| its != sort) || !watch.answers(moment, knack, self.tick) {
                continue;
            }
            // A power is never lost to a chain that is running.
            let room =
                if moment == Moment::Power { usize::MAX } else { MOST_PENDING.saturating_sub(self.pending.len()) };
            let dues = (1..=knack.times.get()).map(|time| (f32::from(time) * *knack.after / TICK) as u32);
            self.pending.extend(dues.take(room).map(|ticks| {
                let due = self.tick.saturating_add(ticks.max(LINK_TICKS));
                Pending { due, link, player, gun, perk: watch.perk, knack: watch.knack, site }
            }));
        }
    }
}
