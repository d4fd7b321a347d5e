//! Checks what the types alone cannot: that every name stands for something, and that each body can act its part.

use std::collections::BTreeSet;

use super::{
    Comes, Data, Does, Fault, Holdout, Kind, Level, Placing, Pools, Recipe, Room, Spawner, Spot, Stand, Trick,
    last_stand_path,
};
use crate::{
    Setup,
    body::Clip,
    camera::ELBOWS,
    modes::siege::Ware,
    nav::{Footprint, Navigation},
    zombie::{MOST_TARGETS, SAME_FLOOR},
};

/// What a zombie, a boss and a survivor must be able to do.
const ZOMBIE: &[Clip] = Clip::COMMON;
const BOSS: &[Clip] = &[Clip::Run, Clip::Stagger, Clip::Roar, Clip::DeathBack];
const SURVIVOR: &[Clip] = &[Clip::Cower, Clip::Run, Clip::Stagger, Clip::DeathBack];

const DEFENDER: &[Clip] = &[Clip::Fire, Clip::Run, Clip::Stagger];

/// Gathers faults, each with the place that it is told.
struct Faults(Vec<Fault>);

impl Faults {
    fn note<T>(&mut self, place: &str, result: Result<T, String>) {
        self.0.extend(result.err().map(|cause| Fault::new(place, cause)));
    }

    fn unless(&mut self, holds: bool, place: &str, cause: impl ToString) {
        self.0.extend((!holds).then(|| Fault::new(place, cause)));
    }
}

impl Data {
    pub(super) fn faults(&self) -> Vec<Fault> {
        let mut faults = Faults(Vec::new());
        for id in self.kinds.ids() {
            self.check_kind(&self.kinds[id], &format!("rules/kinds.ron, `{}`", self.kinds.name(id)), &mut faults);
        }
        match self.weapons.find(Setup::SIDEARM) {
            Ok(sidearm) => faults.unless(
                self.weapons[sidearm].ammo.is_none(),
                &format!("rules/weapons.ron, `{}`", Setup::SIDEARM),
                "it must have no `ammo`: a sidearm that runs out could leave a run unwinnable",
            ),
            missing => faults.note("rules/weapons.ron", missing),
        }
        self.every_level().for_each(|(path, level)| self.check_level(level, &path, &mut faults));
        for (name, role) in self.roles.iter() {
            let place = format!("rules/defenders.ron, `{name}`");
            faults.note(&place, self.can_act(&role.body, DEFENDER.iter().copied()));
            role.recruits.iter().for_each(|body| faults.note(&place, self.bodies.find(body)));
            faults.unless(role.muzzle.0.abs() <= 10.0, &place, "its `muzzle` must be within 10 m");
        }
        for (name, perk) in self.perks.iter() {
            let (place, Comes::Evolved { from, .. }) = (format!("rules/perks.ron, `{name}`"), &perk.comes) else {
                continue;
            };
            faults.unless(perk.gun.is_some(), &place, "an evolution needs a `gun`");
            from.iter().for_each(|half| faults.note(&place, self.perks.find(half)));
        }
        self.check_safehouse(&mut faults);
        let wares = Ware::all(self);
        let names: BTreeSet<&str> = wares.iter().map(|ware| ware.name(self)).collect();
        faults.unless(
            names.len() == wares.len(),
            "rules/barricades.ron",
            "a material, a role and `workshop` may not share a name",
        );
        faults.0
    }

    /// Each door from which no route leads to a stand that uses it, a building's included. This surveys every level, so loading leaves it out.
    pub fn unreachable_spawners(&self) -> Vec<Fault> {
        let mut faults = Faults(Vec::new());
        for (path, level) in self.every_level() {
            let navigation = Navigation::of(level, self);
            for (number, stand) in level.stands.iter().enumerate() {
                let Some(flow) = navigation.flow_to_view(number, *stand.at) else { continue };
                let overtime = level.holdout.iter().flat_map(|holdout| &holdout.overtime.doors);
                for door in stand.spawners().flat_map(Spawner::doors).chain(overtime).collect::<BTreeSet<_>>() {
                    faults.unless(
                        flow.distance(&navigation.ground.grid, *level.map.doors[door].at).is_some(),
                        &format!("{path}, stand `{}`", stand.name),
                        format!("no way leads to it from the door `{door}`"),
                    );
                }
                for at in stand.views().filter_map(|view| view.at) {
                    let place = format!("{path}, stand `{}`", stand.name);
                    let is_reached = flow.distance(&navigation.ground.grid, *at).is_some();
                    faults.unless(is_reached, &place, format!("no way leads to the view at {}", *at));
                    let has_room = navigation.ground.solids.nearest(*at, ELBOWS).is_none();
                    faults.unless(has_room, &place, format!("the view at {} is within {ELBOWS} m of a solid", *at));
                }
                for building in level.holdout.iter().flat_map(|holdout| &holdout.buildings) {
                    let cause = format!("no way leads to the door of `{}`", building.name);
                    faults.unless(flow.distance(&navigation.ground.grid, *building.door).is_some(), &path, cause);
                }
            }
        }
        faults.0
    }

    /// A mod that has its own kinds or things may have no use for the game's own Last Stands, so it goes without them.
    pub(super) fn drop_misfits(&mut self) {
        let has_own_rules = ["kinds", "things"].iter().any(|it| !self.files.is_built_in(&format!("rules/{it}.ron")));
        for id in self.levels.ids().filter(|_| has_own_rules) {
            let (path, mut faults) = (last_stand_path(self.levels.name(id)), Faults(Vec::new()));
            self.levels[id].last_stand.iter().for_each(|it| self.check_level(it, &path, &mut faults));
            if let Some(fault) = faults.0.into_iter().next().filter(|_| self.files.is_built_in(&path)) {
                self.misfits.insert(self.levels.name(id).into(), fault);
                self.levels.get_mut(id).last_stand = None;
            }
        }
    }

    /// Each name in the safehouse's rules that stands for nothing. Play passes them over, since a mod may have
    /// replaced what the built-in rules name.
    pub fn loose_ends_at_home(&self) -> Vec<Fault> {
        const PATH: &str = "rules/safehouse.ron";
        let (rules, mut faults) = (&self.safehouse, Faults(Vec::new()));
        for name in rules.goods() {
            let comes_from_home = |perk| self.perks[perk].comes == Comes::Home;
            let is_there =
                rules.recipe(name).map_or(self.perks.find(name).is_ok_and(comes_from_home), |it| self.can_make(it));
            faults.unless(is_there, PATH, format!("there is no perk from home, or barricade, called `{name}`"));
        }
        for (place, _) in rules.rooms.iter().flat_map(|room| &room.worker) {
            faults.unless(self.survivor(place).is_some(), PATH, format!("there is no survivor at `{place}`"));
        }
        for paper in rules.recipes.iter().flat_map(|recipe| &recipe.paper) {
            let mut all =
                self.levels.iter().flat_map(|(name, it)| it.papers.keys().map(move |own| format!("{name}/{own}")));
            faults.unless(all.any(|known| known == *paper), PATH, format!("there is no paper `{paper}`"));
        }
        if self.files.has_a_mod() && self.files.is_built_in(PATH) { Vec::new() } else { faults.0 }
    }

    fn check_safehouse(&self, faults: &mut Faults) {
        let (rules, place) = (&self.safehouse, |name: &str| format!("rules/safehouse.ron, `{name}`"));
        let mut names = BTreeSet::new();
        for Room { name, through, .. } in &rules.rooms {
            let is_reached = through.as_ref().is_none_or(|through| names.contains(&**through));
            faults.unless(is_reached, &place(name), "it must be `through` a room that comes before it");
            faults.unless(names.insert(&**name), &place(name), "it is here twice");
        }
        for Recipe { name, produce, .. } in &rules.recipes {
            faults.unless(names.insert(name), &place(name), "a room or another recipe has that name");
            for (needed, &count) in produce {
                let is_known = rules.produce().any(|produce| produce == needed);
                faults.unless(is_known, &place(name), format!("there is no produce `{needed}`"));
                faults.unless(
                    count <= rules.pantry,
                    &place(name),
                    format!("the pantry cannot hold {count} `{needed}`"),
                );
            }
        }
    }

    fn check_holdout(&self, holdout: &Holdout, level: &Level, path: &str, faults: &mut Faults) {
        let most = MOST_TARGETS - 1;
        let stakes = holdout.buildings.len() + usize::from(self.siegecraft.posts);
        faults.unless(
            stakes <= most,
            path,
            format!("its buildings and the `posts` of rules/siege.ron come to {stakes}, and the limit is {most}"),
        );
        let names: BTreeSet<_> = holdout.buildings.iter().map(|it| &it.name).collect();
        faults.unless(names.len() == holdout.buildings.len(), path, "two buildings have one name");
        for piece in holdout.layout.iter().filter(|it| it.is != Ware::WORKSHOP) {
            let is_inside = Footprint::from(&holdout.yard).distance(*piece.at).0 <= 0.0;
            faults.unless(is_inside, &format!("{path}, layout"), format!("{} is outside the yard", *piece.at));
        }
        faults.unless(!level.stands[0].waves.is_empty(), path, "it needs at least one wave");
        holdout.defenders.iter().for_each(|it| faults.note(&format!("{path}, defenders"), self.roles.find(&it.role)));
        holdout.layout.iter().for_each(|it| faults.note(&format!("{path}, layout"), Ware::named(&it.is, self)));
        let (place, overtime) = (format!("{path}, overtime"), &holdout.overtime);
        faults.unless(!overtime.doors.is_empty() && !overtime.kinds.is_empty(), &place, "it needs a door and a kind");
        overtime.kinds.iter().for_each(|kind| faults.note(&place, self.kinds.find(kind)));
        for door in &overtime.doors {
            faults.unless(level.map.doors.contains_key(door), &place, format!("the map has no door `{door}`"));
        }
    }

    fn can_act(&self, name: &str, mut clips: impl Iterator<Item = Clip>) -> Result<(), String> {
        let body = &self.bodies[self.bodies.find(name)?];
        let lacking = clips.find(|&clip| !body.has(clip));
        let cause =
            |clip: &str| format!("the body `{name}` has no clip `{clip}` in {}. See docs/art.md#a-body", body.path);
        lacking.map_or(Ok(()), |clip| Err(cause(clip.into())))
    }

    fn check_kind(&self, kind: &Kind, place: &str, faults: &mut Faults) {
        let Pools { main, head, arm, leg } = kind.pools;
        let smaller = [head, arm, leg].iter().all(|pool| **pool < *main);
        faults.unless(smaller, place, "each part's pool must be smaller than the main pool");
        faults.unless(!kind.bodies.is_empty(), place, "it needs at least one body");
        let mut clips = kind.boss.as_ref().map_or(ZOMBIE, |_| BOSS).to_vec();
        clips.extend(kind.trick.map(|trick| if let Trick::Bursts { .. } = trick { Clip::Burst } else { Clip::Spit }));
        if let Some(boss) = &kind.boss {
            faults.unless(kind.armour.is_some(), place, "a boss needs `armour`, to close its weak points with");
            let moves = !boss.phases.is_empty() && boss.phases.iter().all(|phase| !phase.moves.is_empty());
            faults.unless(moves, place, "a boss needs at least one phase, and each phase a move");
            for phase in &boss.phases {
                clips.extend(phase.moves.iter().map(|it| it.does.clip()).chain([phase.gait]));
            }
        }
        kind.bodies.iter().for_each(|body| faults.note(place, self.can_act(body, clips.iter().copied())));
    }

    fn check_level(&self, level: &Level, path: &str, faults: &mut Faults) {
        faults.unless(!level.stands.is_empty(), path, "a level needs at least one stand");
        for name in &level.unlocks {
            let known = self.levels.find(name).is_ok() || self.weapons.find(name).is_ok();
            faults.unless(known, &format!("{path}, unlocks"), format!("`{name}` is neither a level nor a weapon"));
        }
        level.holdout.iter().for_each(|holdout| self.check_holdout(holdout, level, path, faults));
        self.check_standing(&level.loiterers, &format!("{path}, loiterers"), faults);
        for (index, stand) in level.stands.iter().enumerate() {
            let place = format!("{path}, stand `{}`", stand.name);
            faults.unless(level.stand_named(&stand.name) == Ok(index), &place, "another stand has that name");
            faults.unless(index == 0 || level.leading_to(index).next().is_some(), &place, "no stand leads to it");
            faults.unless(stand.fork.is_empty() || stand.next.is_none(), &place, "it has both `next` and `fork`");
            for name in stand.exits() {
                let onward = level.stand_named(name).map(|next| next > index);
                faults.unless(onward != Ok(false), &place, format!("`{name}` must come later in the list"));
                faults.note(&place, onward);
            }
            self.check_stand(stand, level, &place, faults);
        }
    }

    fn check_standing(&self, zombies: &[(String, Spot)], place: &str, faults: &mut Faults) {
        zombies.iter().for_each(|(kind, _)| faults.note(place, self.kinds.find(kind)));
    }

    fn check_stand(&self, stand: &Stand, level: &Level, place: &str, faults: &mut Faults) {
        self.check_standing(&stand.waiting, &format!("{place}, waiting"), faults);
        let waves = stand.waves.iter().zip(1..).map(|(wave, n)| (format!("wave {n}"), &wave.spawners));
        let others = [("on the way".into(), &stand.on_the_way), ("reinforcements".into(), &stand.reinforcements)];
        for (group, spawners) in waves.chain(others) {
            spawners.iter().for_each(|it| self.check_spawner(it, level, &format!("{place}, {group}"), faults));
        }
        stand.extras.iter().for_each(|kind| faults.note(&format!("{place}, extras"), self.kinds.find(kind)));
        for flood in &stand.floods {
            let (place, kind) = (format!("{place}, floods"), self.kinds.find(&flood.kind));
            faults.unless(flood.course.len() > 1, &place, "a `course` needs two bends or more");
            let is_boss = kind.as_ref().is_ok_and(|&kind| self.kinds[kind].boss.is_some());
            faults.unless(!is_boss, &place, "a boss cannot be in a flood");
            faults.note(&place, kind);
        }
        let can_move = level.staging.is_some();
        faults.unless(can_move || stand.views().next().is_none(), place, "`views` need a story level with `staging`");
        let in_reach = *stand.up < SAME_FLOOR;
        faults.unless(in_reach, place, format!("`up` must be under {SAME_FLOOR} m, or no blow could reach the player"));
        let waves = stand.things.iter().filter_map(|thing| thing.wave).chain(stand.survivor.iter().map(|it| it.wave));
        for wave in waves {
            faults.unless(wave.get() as usize <= stand.waves.len(), place, format!("it has no wave {wave}"));
        }
        for thing in &stand.things {
            faults.note(&format!("{place}, things"), self.check_thing(thing, level));
        }
        if let Some(survivor) = &stand.survivor {
            faults.note(&format!("{place}, survivor"), self.can_act(&survivor.body, SURVIVOR.iter().copied()));
            // A mod with its own roles may have none of those that the built-in levels name.
            let role = survivor.role.iter().filter(|_| self.files.is_built_in("rules/defenders.ron"));
            role.for_each(|role| faults.note(&format!("{place}, survivor"), self.roles.find(role)));
        }
    }

    fn check_spawner(&self, spawner: &Spawner, level: &Level, place: &str, faults: &mut Faults) {
        for door in spawner.doors() {
            faults.unless(level.map.doors.contains_key(door), place, format!("the map has no door `{door}`"));
        }
        if let Some(name) = &spawner.raids {
            let known = level.holdout.iter().flat_map(|it| &it.buildings).any(|building| building.name == *name);
            faults.unless(known, place, format!("there is no building `{name}` to raid"));
        }
        let has_a_way_in = spawner.door.is_empty() == spawner.flank.is_some();
        faults.unless(has_a_way_in, place, "a spawner needs either a `door` or a `flank`");
        let can_flank = level.staging.is_some();
        faults.unless(can_flank || spawner.flank.is_none(), place, "a `flank` needs a story level with `staging`");
        let rises = spawner.up_to.is_none_or(|most| most >= spawner.count);
        faults.unless(rises, place, "`up_to` must be no less than `count`");
        let has_kinds = spawner.casts().all(|kinds| !kinds.is_empty());
        faults.unless(has_kinds, place, format!("the spawner at `{}` has no kinds", spawner.door));
        for kind in spawner.casts().flatten().map(|kind| self.kinds.find(kind)) {
            let is_boss = kind.as_ref().is_ok_and(|&kind| self.kinds[kind].boss.is_some());
            faults.unless(!is_boss || spawner.most() == 1, place, "a boss comes alone: its `count` must be 1");
            faults.note(place, kind);
        }
    }

    fn check_thing(&self, thing: &Placing, level: &Level) -> Result<(), String> {
        match (self.things[self.things.find(&thing.is)?].does, &thing.paper) {
            (Does::Tell, None) => Err(format!("a `{}` needs a `paper`", thing.is)),
            (Does::Tell, Some(paper)) if !level.papers.contains_key(paper) => {
                Err(format!("the level has no paper `{paper}`"))
            }
            _ => Ok(()),
        }
    }
}
