//! How much a file may hold. Each limit is far past real use, and keeps a slip of the hand from taking all memory or time.

use super::{Data, Fault, Feat, Level, Spawner, Stand, Star};
use crate::nav::Footprint;

/// Bytes in a RON file.
pub(super) const LARGEST_RON: usize = 4 << 20;
/// Rows of a table, such as kinds or levels, and a level's stands. Commands and buttons number them in a byte.
const ROWS: usize = 250;
/// What is listed by hand, such as a stand's waves, and what one shot or throw lets fly.
pub(crate) const LISTED: usize = 1000;
/// Boxes of one sort, zombies and shots.
pub(crate) const CROWD: usize = 100_000;

/// Square metres of water, or of barricades, each counted by the upright rectangle round it.
const COVERED: usize = 4_000_000;

pub(crate) fn cover_little(patches: impl Iterator<Item = Footprint>, place: &str) -> Result<(), Fault> {
    let area: f32 = patches.map(|it| it.bounds().size().element_product()).sum();
    at_most(COVERED, area as usize, "square metres", place)
}

/// A fault, if there are too many of something.
pub(crate) fn at_most(limit: usize, count: usize, what: &str, place: &str) -> Result<(), Fault> {
    let excess = || Fault::new(place, format!("it has {count} {what}, and the limit is {limit}"));
    (count <= limit).then_some(()).ok_or_else(excess)
}

impl Data {
    pub(super) fn keep_to_limits(&self) -> Result<(), Fault> {
        for (count, place) in [
            (self.kinds.ids().count(), "rules/kinds.ron"),
            (self.weapons.ids().count(), "rules/weapons.ron"),
            (self.things.ids().count(), "rules/things.ron"),
            (self.perks.ids().count(), "rules/perks.ron"),
            (self.bots.ids().count(), "rules/bots.ron"),
            (self.materials.ids().count(), "rules/barricades.ron"),
            (self.materials.ids().count() + self.roles.ids().count(), "rules/defenders.ron"),
            (self.safehouse.rooms.len() + self.safehouse.recipes.len(), "rules/safehouse.ron"),
            (self.safehouse.produce().count() + self.safehouse.pond.shoals.len(), "rules/safehouse.ron"),
            (self.bodies.ids().count(), "models/"),
            (self.levels.ids().count(), "levels/"),
        ] {
            at_most(ROWS, count, "entries", place)?;
        }
        let defenders = self.roles.iter().map(|(name, role)| ("defenders", name, &role.weapon));
        for (file, name, weapon) in self.weapons.iter().map(|(name, it)| ("weapons", name, it)).chain(defenders) {
            let place = format!("rules/{file}.ron, `{name}`");
            at_most(LISTED, weapon.pellets.get() as usize, "pellets", &place)?;
            let reserve = weapon.ammo.map_or(0, |ammo| ammo.start.max(ammo.most));
            at_most(10 * CROWD, reserve.max(weapon.magazine.get()) as usize, "rounds", &place)?;
        }
        for (name, kind) in self.kinds.iter() {
            for feat in kind.boss.iter().flat_map(|boss| &boss.phases).flat_map(|phase| &phase.moves) {
                if let Feat::Throw { count, .. } = feat.does {
                    at_most(
                        LISTED,
                        count.get() as usize,
                        "missiles in a throw",
                        &format!("rules/kinds.ron, `{name}`"),
                    )?;
                }
            }
        }
        for (name, perk) in self.perks.iter() {
            let place = format!("rules/perks.ron, `{name}`");
            at_most(ROWS, perk.knacks.len(), "knacks", &place)?;
            at_most(ROWS, perk.picture.len(), "sprites", &place)?;
        }
        let counted = self.tuning.points.longest_line_up as usize;
        at_most(LISTED, counted, "kills in its `longest_line_up`", "rules/tuning.ron")?;
        self.every_level().try_for_each(|(path, level)| level.keep_to_limits(&path))
    }
}

impl Level {
    fn keep_to_limits(&self, path: &str) -> Result<(), Fault> {
        let (map, map_path) = (&self.map, format!("maps/{}.ron", self.set_in));
        at_most(CROWD, map.walls.len() + map.rails.len() + map.props.len(), "boxes", &map_path)?;
        at_most(LISTED, map.floors.len() + map.water.len() + map.lamps.len(), "floors, waters and lamps", &map_path)?;
        cover_little(map.water.iter().map(Footprint::from), &format!("{map_path}, water"))?;
        at_most(ROWS, self.stands.len(), "stands", path)?;
        at_most(LISTED, self.loiterers.len(), "loiterers", path)?;
        if let Some(holdout) = &self.holdout {
            at_most(ROWS, holdout.defenders.len(), "defenders", path)?;
            at_most(LISTED, holdout.layout.len(), "pieces in its layout", path)?;
        }
        for stand in &self.stands {
            let place = format!("{path}, stand `{}`", stand.name);
            at_most(LISTED, stand.waves.len(), "waves", &place)?;
            at_most(LISTED, stand.things.len(), "things", &place)?;
            at_most(ROWS, stand.views().count(), "views", &place)?;
            at_most(Star::A_STAND, stand.stars.len(), "stars", &place)?;
            at_most(Stand::MOST_ROOMS, stand.rooms.len(), "rooms", &place)?;
            at_most(LISTED, stand.via.len(), "corners", &place)?;
            at_most(CROWD, stand.waiting.len(), "zombies waiting", &place)?;
            let flood = stand.floods.iter().map(|flood| flood.count.get() as usize).fold(0, usize::saturating_add);
            at_most(CROWD, flood, "zombies in its floods", &place)?;
            at_most(CROWD, stand.spawners().count(), "spawners", &place)?;
            let largest = stand.spawners().map(Spawner::most).max().unwrap_or(0);
            at_most(CROWD, largest as usize, "zombies in one spawner", &place)?;
        }
        Ok(())
    }
}
