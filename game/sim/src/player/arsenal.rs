//! The guns that the player carries: rate, magazine, reload and ammo.

use std::sync::Arc;

use bevy_math::Vec3;

use crate::{
    Aim, Command, Outcome, TICK,
    data::{Comes, Data, Figure, Id, Perk, Weapon},
    perks::Build,
};

/// A tap this near the end of a reload is an early tap. One before that is only a click.
const NEARLY_LOADED: f32 = 0.25;

#[derive(Clone, Debug)]
pub struct Gun {
    pub weapon: Id<Weapon>,
    /// The weapon as the player's perks have made it.
    pub figures: Arc<Weapon>,
    pub evolution: Option<Id<Perk>>,
    pub(crate) kills: u32,
    pub loaded: u32,
    /// Rounds beyond the magazine, with the fractions that kills leave. `None` is endless.
    reserve: Option<f32>,
    /// Seconds until it can fire again.
    cooldown: f32,
    /// Seconds for which it has been loading in its holster.
    holstered: f32,
}

impl Gun {
    pub fn reserve(&self) -> Option<u32> {
        self.reserve.map(|rounds| rounds as u32)
    }

    /// Leaves a limited gun with so many rounds in all, as many as fit of them loaded.
    pub(crate) fn restock(&mut self, rounds: u32) {
        if let Some(ammo) = self.figures.ammo {
            self.loaded = rounds.min(self.figures.magazine.get());
            self.reserve = Some((rounds - self.loaded).min(ammo.most) as f32);
        }
    }

    pub fn is_spent(&self) -> bool {
        self.loaded == 0 && self.reserve() == Some(0)
    }

    /// The colour of its evolution.
    pub fn paint(&self, data: &Data) -> Option<Vec3> {
        let Comes::Evolved { colour, .. } = data.perks[self.evolution?].comes else { return None };
        Some(colour.map(|share| share.min(1.0)).into())
    }

    /// The rounds that a reload would put in.
    pub fn room(&self) -> u32 {
        (self.figures.magazine.get() - self.loaded).min(self.reserve().unwrap_or(u32::MAX))
    }

    fn fill(&mut self) {
        let rounds = self.room();
        self.loaded += rounds;
        self.reserve = self.reserve.map(|reserve| reserve - rounds as f32);
    }
}

/// A round that has left the gun.
pub(crate) struct Shot {
    pub weapon: Id<Weapon>,
    pub figures: Arc<Weapon>,
    pub aim: Aim,
    /// From 0 to 1, with how long the fire has been kept up.
    pub heat: f32,
}

/// What a tick's taps come to.
pub(crate) enum Pull {
    Shot(Shot),
    /// A tap in mid-reload, which may be a shove.
    Jab(Aim),
}

#[derive(Clone, Debug)]
pub struct Arsenal {
    /// The sidearm, then the loadout.
    pub guns: Vec<Gun>,
    pub slot: usize,
    /// Seconds left of a reload.
    reloading: Option<f32>,
    /// This reload's one try at finishing early came at the wrong moment.
    pub fumbled: bool,
    /// The one early tap that is kept until it can fire.
    kept: Option<Aim>,
    heat: f32,
    /// The part of a reload in which a second tap finishes it.
    pub window: (f32, f32),
    /// Seconds left in which a kill is a quick change.
    fresh: f32,
}

impl Arsenal {
    pub(crate) fn new(weapons: &[Id<Weapon>], data: &Data) -> Self {
        let guns = weapons.iter().map(|&weapon| Gun {
            weapon,
            figures: Arc::new(data.weapons[weapon].clone()),
            evolution: None,
            kills: 0,
            holstered: 0.0,
            loaded: data.weapons[weapon].magazine.get(),
            reserve: data.weapons[weapon].ammo.map(|ammo| ammo.start as f32),
            cooldown: 0.0,
        });
        let window = (*data.tuning.early_reload.0, *data.tuning.early_reload.1);
        Self {
            guns: guns.collect(),
            slot: 0,
            reloading: None,
            fumbled: false,
            kept: None,
            heat: 0.0,
            window,
            fresh: 0.0,
        }
    }

    /// Passes every gun through the player's perks.
    pub(crate) fn refit(&mut self, build: &Build, data: &Data) {
        for gun in &mut self.guns {
            let weapon = &data.weapons[gun.weapon];
            (gun.figures, gun.evolution) = (Arc::new(build.fit(weapon, data)), build.evolution(weapon.sort(), data));
            gun.loaded = gun.loaded.min(gun.figures.magazine.get());
        }
        let (opens, closes) = (*data.tuning.early_reload.0, *data.tuning.early_reload.1);
        let wider = (build.figure(Figure::Window, None, data) - 1.0) * (closes - opens) / 2.0;
        self.window = ((opens - wider).max(0.0), (closes + wider).min(1.0));
    }

    pub(crate) fn credit(&mut self, weapon: Id<Weapon>, kills: u32) {
        self.guns.iter_mut().filter(|gun| gun.weapon == weapon).for_each(|gun| gun.kills += kills);
    }

    /// Puts rounds in a gun, out of nowhere.
    pub(crate) fn top_up(&mut self, weapon: Id<Weapon>, rounds: u32) {
        for (slot, gun) in self.guns.iter_mut().enumerate().filter(|(_, gun)| gun.weapon == weapon) {
            gun.loaded = (gun.loaded + rounds).min(gun.figures.magazine.get());
            self.reloading.take_if(|_| slot == self.slot && gun.room() == 0);
        }
    }

    /// Whether the held gun has only just been drawn. It says so once.
    pub(crate) fn take_freshness(&mut self) -> bool {
        std::mem::take(&mut self.fresh) > 0.0
    }

    pub fn held(&self) -> &Gun {
        &self.guns[self.slot]
    }

    /// From 0 to 1 through a reload.
    pub fn reload_progress(&self) -> Option<f32> {
        self.reloading.map(|left| 1.0 - left / *self.held().figures.reload)
    }

    /// Seconds until the held gun can fire.
    pub fn ready_in(&self) -> f32 {
        self.held().cooldown.max(self.reloading.unwrap_or(0.0)).max(0.0)
    }

    /// One tick of the guns. All fingers share the rate, so there is one shot at most.
    pub(crate) fn operate(
        &mut self,
        commands: impl Iterator<Item = Command>,
        data: &Data,
        outcomes: &mut Vec<Outcome>,
    ) -> Option<Pull> {
        self.wait(data);
        let mut jab = None;
        let mut shot = self.kept.and_then(|aim| self.fire(aim));
        if shot.is_some() {
            self.kept = None;
        }
        for command in commands {
            match command {
                Command::Fire(aim) if shot.is_none() && self.is_ready() => shot = self.fire(aim),
                Command::Fire(aim) if self.reloading.map_or(self.held().loaded > 0, |left| left < NEARLY_LOADED) => {
                    self.kept = Some(aim);
                }
                Command::Fire(aim) if self.reloading.is_some() => jab = Some(aim),
                Command::Fire(_) => outcomes.push(Outcome::Dry),
                Command::Hold(aim) if shot.is_none() && self.held().figures.automatic => {
                    shot = self.fire(aim);
                }
                Command::Hold(_) | Command::Power | Command::Order(_) | Command::Cuts(_) => {}
                Command::Reload if self.reloading.is_some() => self.hurry(outcomes),
                Command::Reload => self.reload(outcomes),
                Command::Select(slot) => self.select(slot.into(), data, outcomes),
            }
        }
        // The last round's kick is seen before the gun is put away.
        if self.held().is_spent() && self.held().cooldown <= 0.0 {
            self.select(0, data, outcomes);
        } else if self.held().loaded == 0 {
            self.reload(outcomes);
        }
        shot.map(Pull::Shot).or(jab.map(Pull::Jab))
    }

    /// Gives every limited gun its share of some kills.
    pub(crate) fn loot(&mut self, kills: f32, outcomes: &mut Vec<Outcome>) {
        for (slot, gun) in self.guns.iter_mut().enumerate() {
            let (before, Some(ammo)) = (gun.reserve(), gun.figures.ammo) else { continue };
            gun.reserve = gun.reserve.map(|rounds| (rounds + kills * *ammo.per_kill).min(ammo.most as f32));
            if slot == self.slot && gun.reserve() > before {
                outcomes.push(Outcome::AmmoGained);
            }
        }
    }

    fn wait(&mut self, data: &Data) {
        self.heat = (self.heat - TICK).max(0.0);
        for gun in &mut self.guns {
            // What a tick overshoots is carried over, so a held gun keeps its exact rate.
            gun.cooldown = if gun.cooldown > 0.0 { gun.cooldown - TICK } else { 0.0 };
        }
        self.reloading = self.reloading.map(|left| left - TICK);
        if self.reloading.take_if(|left| *left <= 0.0).is_some() {
            self.guns[self.slot].fill();
        }
        self.fresh -= TICK;
        let Some(builds) = &data.builds else { return };
        for (slot, gun) in self.guns.iter_mut().enumerate() {
            gun.holstered = if slot != self.slot && gun.room() > 0 { gun.holstered + TICK } else { 0.0 };
            if gun.holstered >= *builds.holster * *gun.figures.reload {
                gun.fill();
            }
        }
    }

    fn is_ready(&self) -> bool {
        self.held().loaded > 0 && self.ready_in() < 1e-4
    }

    fn fire(&mut self, aim: Aim) -> Option<Shot> {
        self.is_ready().then(|| {
            let gun = &mut self.guns[self.slot];
            let interval = 1.0 / *gun.figures.rate;
            gun.loaded -= 1;
            gun.cooldown += interval;
            let shot = Shot { weapon: gun.weapon, figures: gun.figures.clone(), aim, heat: self.heat.min(1.0) };
            self.heat = shot.heat + 2.0 * interval;
            shot
        })
    }

    fn reload(&mut self, outcomes: &mut Vec<Outcome>) {
        let (gun, weapon) = (self.held(), &self.held().figures);
        if self.reloading.is_none() && gun.loaded < weapon.magazine.get() && gun.reserve() != Some(0) {
            outcomes.push(Outcome::ReloadBegan(gun.weapon));
            (self.reloading, self.fumbled, self.kept) = (Some(*weapon.reload), false, None);
        }
    }

    /// A second tap finishes a reload if it comes in the window, and else uses up the try.
    fn hurry(&mut self, outcomes: &mut Vec<Outcome>) {
        let (opens, closes) = self.window;
        self.fumbled |= !self.reload_progress().is_some_and(|progress| (opens..=closes).contains(&progress));
        if !self.fumbled {
            self.reloading = Some(0.0);
            outcomes.push(Outcome::ReloadedEarly);
        }
    }

    fn select(&mut self, slot: usize, data: &Data, outcomes: &mut Vec<Outcome>) {
        match self.guns.get_mut(slot) {
            Some(_) if slot == self.slot => {}
            Some(gun) if gun.is_spent() => outcomes.push(Outcome::Dry),
            Some(gun) => {
                gun.cooldown = gun.cooldown.max(*data.tuning.draw);
                outcomes.push(Outcome::Switched(gun.weapon));
                (self.slot, self.reloading, self.kept, self.heat) = (slot, None, None, 0.0);
                self.fresh = data.builds.as_ref().map_or(0.0, |builds| *builds.quick_change.seconds);
            }
            None => {}
        }
    }
}
