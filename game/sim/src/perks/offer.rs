//! The offer after each stand and each wave: three panels in the view, of which a shot takes one.

use bevy_math::{Rect, Vec2};
use rand::{Rng, SeedableRng, seq::SliceRandom};

use crate::{
    Aim, Command, Mode, Outcome, PlayerCommand, PlayerId, Sim, SimRng, TICK,
    data::{Comes, Effect, Id, Moment, Offers, Perk, Sort},
};

const PANELS: usize = 3;
/// A panel's size, the middle one's place and the step to the next, on an unzoomed screen one metre away.
const SIZE: Vec2 = Vec2::new(0.42, 0.49);
const MIDDLE: Vec2 = Vec2::new(0.0, -0.035);
const STEP: f32 = 0.455;
/// How often an offer holds the other half of an evolution that has been begun, and a perk of the last pick's school.
const PARTNER: f64 = 0.3;
const FELLOW: f64 = 0.35;

#[derive(Clone, Debug)]
pub struct Offer {
    /// Two take turns. A shot from either side picks for the one whose turn it is.
    pub player: PlayerId,
    /// From the left.
    pub perks: Vec<Id<Perk>>,
    /// Seconds since it came, and since its panels turned face up.
    pub age: f32,
    pub shown: Option<f32>,
    /// Seconds since the last tap, which a thumb that is still firing keeps low.
    rested: f32,
    rules: Offers,
}

impl Offer {
    /// Where a panel hangs, on an unzoomed screen one metre away: right and up.
    pub fn panel(&self, place: usize) -> Rect {
        let steps = place as f32 - (self.perks.len() - 1) as f32 / 2.0;
        Rect::from_center_size(MIDDLE + Vec2::X * steps * STEP, SIZE)
    }

    /// From 1 to 0, when it picks for itself.
    pub fn patience(&self) -> f32 {
        1.0 - self.age / *self.rules.patience
    }
}

impl Sim {
    pub fn offer(&self) -> Option<&Offer> {
        self.offer.as_ref()
    }

    /// Whether the fight waits on a pick or a fork.
    pub fn is_at_a_choice(&self) -> bool {
        self.offer.is_some() || self.choosing().is_some()
    }

    pub(crate) fn make_an_offer(&mut self) {
        self.offer_after(None);
    }

    /// To the next player for whom there is anything.
    fn offer_after(&mut self, last: Option<PlayerId>) {
        let Some(rules) = self.data.builds.as_ref().and_then(|builds| builds.offers) else { return };
        let players = self.players.ids().skip(last.map_or(0, |last| last.index() + 1));
        let dealt = players.map(|player| (player, self.deal(player))).find(|(_, perks)| !perks.is_empty());
        self.offer = dealt.map(|(player, perks)| Offer { player, perks, age: 0.0, shown: None, rested: 0.0, rules });
    }

    /// It draws on the seed alone, so nothing in the fight changes it.
    /// A daily deals one deck from the top, so nothing that was picked does either.
    fn deal(&self, id: PlayerId) -> Vec<Id<Perk>> {
        let (data, build, is_daily) = (&*self.data, &self.players[id].build, self.setup.mode == Mode::Daily);
        let picks: Vec<_> = build.picks(data).collect();
        let turn = if is_daily { 0 } else { picks.len() + (id.index() << 16) } as u64;
        let mut rng = SimRng::seed_from_u64(!self.setup.seed ^ turn << 40);
        let held = build.perks.iter().filter(|perk| !is_daily || data.perks[**perk].comes == Comes::Daily);
        let held: Vec<_> = held.map(|&perk| &data.perks[perk]).collect();
        let is_open = |perk: &Perk| matches!(perk.comes, Comes::Offered { stars } if stars <= self.setup.stars);
        let mut deck: Vec<_> = data
            .perks
            .ids()
            .filter(|&it| !data.perks[it].crafted || self.setup.takes(data.perks.name(it)))
            .filter(|&it| is_open(&data.perks[it]) && self.has_a_use_for(id, &data.perks[it], &held))
            .collect();
        deck.shuffle(&mut rng);
        if is_daily {
            let dealt = (PANELS * picks.len()).checked_rem(deck.len());
            deck.rotate_left(dealt.unwrap_or(0));
        }
        deck.retain(|perk| !build.perks.contains(perk));
        let is_a_fellow =
            |perk: &Id<Perk>| picks.last().is_some_and(|&it| data.perks[it].school == data.perks[*perk].school);
        let is_a_partner = |perk: &Id<Perk>| self.hints(id, *perk).any(|hint| hint.completes);
        for (chance, is_wanted) in [(FELLOW, &is_a_fellow as &dyn Fn(&Id<Perk>) -> bool), (PARTNER, &is_a_partner)] {
            if let Some(place) = deck.iter().position(is_wanted).filter(|_| !is_daily && rng.random_bool(chance)) {
                deck[..=place].rotate_right(1);
            }
        }
        deck.truncate(PANELS);
        deck.shuffle(&mut rng);
        deck
    }

    /// Whether all of a perk could ever act, with the guns in hand and the perks that are held.
    fn has_a_use_for(&self, id: PlayerId, perk: &Perk, held: &[&Perk]) -> bool {
        let carries =
            |sort| self.players[id].arsenal.guns.iter().any(|gun| self.data.weapons[gun.weapon].sort() == sort);
        let does = |is: fn(Effect) -> bool| held.iter().flat_map(|it| &it.knacks).any(|knack| is(knack.does));
        let can_act = |on: Moment, effect: Effect| match (on, effect) {
            (Moment::Tear | Moment::Breach, _) | (_, Effect::Mend { .. }) => self.siege().is_some(),
            (_, Effect::Loot { .. }) if self.players[id].arsenal.guns.iter().all(|gun| gun.reserve().is_none()) => {
                false
            }
            (Moment::BurningKill, _) => {
                carries(Sort::Thrown) || does(|it| matches!(it, Effect::Ignite { .. } | Effect::Pool { .. }))
            }
            (Moment::PoisonedKill, _) => carries(Sort::Poison) || does(|it| matches!(it, Effect::Infect { .. })),
            (Moment::LineUp, _) => carries(Sort::Piercing) || does(|it| matches!(it, Effect::Line { .. })),
            _ => true,
        };
        perk.gun.is_none_or(carries) && perk.knacks.iter().all(|knack| can_act(knack.on, knack.does))
    }

    /// The panels lie face down until the thumbs have rested, so a tap that was meant for a zombie takes none.
    pub(crate) fn tick_offer(&mut self, commands: &[PlayerCommand]) {
        let Some(offer) = &mut self.offer else { return };
        let player = offer.player;
        let mut taps =
            commands.iter().filter_map(|it| if let Command::Fire(aim) = it.command { Some(aim) } else { None });
        offer.age += TICK;
        if let Some(shown) = &mut offer.shown {
            *shown += TICK;
        } else {
            offer.rested = if taps.by_ref().count() > 0 { 0.0 } else { offer.rested + TICK };
            offer.shown = (offer.rested >= *offer.rules.rest).then_some(0.0);
            self.outcomes.extend(offer.shown.map(|_| Outcome::Offered));
        }
        let is_out_of_patience = offer.patience() <= 0.0;
        if let Some((aim, place)) = taps.find_map(|aim| Some((aim, self.panel_under(aim)?))) {
            let (weapon, to) =
                (self.players[player].arsenal.held().weapon, self.eye().position() + aim.direction() * 4.0);
            self.as_player(player, |sim| {
                sim.outcomes.push(Outcome::Fired { weapon, to });
                sim.pick(player, place);
            });
        } else if is_out_of_patience {
            self.as_player(player, |sim| sim.pick(player, 0));
        }
    }

    fn panel_under(&self, aim: Aim) -> Option<usize> {
        let (offer, eye) = (self.offer.as_ref()?, self.eye());
        let screen = eye.project(eye.position() + *aim.direction())? * eye.zoom;
        (0..offer.perks.len()).find(|&place| offer.panel(place).contains(screen))
    }

    fn pick(&mut self, player: PlayerId, place: usize) {
        let Some(perk) = self.offer.take().map(|offer| offer.perks[place]) else { return };
        self.outcomes.push(Outcome::Picked { perk, place });
        self.grant(player, perk);
        self.offer_after(Some(player));
    }
}
