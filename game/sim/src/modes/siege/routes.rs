//! What the player is told of the coming wave: who comes, and by which ways.

use bevy_math::{Vec2, Vec3Swizzles};

use super::Camp;
use crate::{
    Sim,
    data::{Id, Kind},
    modes::spawner::ActiveSpawner,
    nav::Stretch,
};

/// How many routes stand for all those from one wide door.
const STRANDS: u8 = 4;

/// One way that the wave will take.
#[derive(Clone, Debug)]
pub struct Route {
    pub from: Vec2,
    pub turns: Vec<Stretch>,
    /// How many will come by it.
    pub zombies: f32,
    /// It leads to a building.
    pub raid: bool,
}

impl Sim {
    /// The kinds that are still to come in this wave, the most numerous first.
    pub fn forecast(&self) -> Vec<(Id<Kind>, u32)> {
        let count =
            |kind| self.waves.active.iter().fold(0_u32, |sum, spawner| sum.saturating_add(spawner.count_of(kind)));
        let mut kinds: Vec<_> = self.data.kinds.ids().map(|kind| (kind, count(kind))).filter(|it| it.1 > 0).collect();
        kinds.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        kinds
    }

    /// The ways that the wave would take to a camp.
    pub fn routes(&self, camp: &Camp) -> Vec<Route> {
        let mut ground = self.bare_navigation().ground.clone();
        ground.fortify(&camp.barricades, self.health_a_metre());
        let posts = camp.defenders.iter().filter_map(|it| Some(it.post?.feet.xz()));
        let to_the_living = ground.flow_to(&posts.chain([self.eye().at]).collect::<Vec<_>>());
        let mut routes = Vec::new();
        let active = &self.waves.active;
        for (index, spawner) in active.iter().enumerate() {
            let Some(door) = spawner.door() else { continue };
            let is_alike =
                |it: &&ActiveSpawner| it.raids == spawner.raids && it.door().is_some_and(|it| it.at == door.at);
            if active[..index].iter().any(|other| is_alike(&other)) {
                continue;
            }
            let count: u32 = active.iter().filter(is_alike).map(|it| it.left.min(1000)).sum();
            let building = spawner.raids.map(|index| camp.buildings[index]).filter(|it| it.is_held());
            let to_the_building = building.map(|it| ground.flow_to(&[it.door]));
            let flow = to_the_building.as_ref().unwrap_or(&to_the_living);
            let (facing, strands) =
                (door.yaw.facing(), if door.way.is_on_foot() { STRANDS - u8::from(building.is_some()) } else { 1 });
            for share in (0..strands).map(|strand| (f32::from(strand) + 0.5) / f32::from(strands)) {
                let from = *door.at + facing.perp() * (share - 0.5) * door.width.map_or(0.0, |it| *it);
                let out =
                    Stretch { to: from + facing * door.fan_out(from, share, self.eye().at, &ground), tears: None };
                let turns = [out].into_iter().chain(flow.turns(&ground.grid, out.to)).collect();
                let zombies = count as f32 / f32::from(strands);
                routes.push(Route { from, turns, zombies, raid: building.is_some() });
            }
        }
        routes
    }
}
