//! The stress scene: a level's first stand, with so many zombies kept alive in view, and no death.

use bevy_math::Vec3;
use rand::Rng;

use super::{ModeState, Rules};
use crate::{
    Setup, Sim, SimRng,
    camera::{Eye, sight},
    data::{Data, Fault, Kind, Way},
    nav::{FOOTING, Navigation},
    zombie::Entrance,
};

pub(super) const RULES: Rules = Rules { can_end: false, advance: Sim::top_up, ..Rules::PLAIN };

impl Sim {
    pub(super) fn begin_horde(&mut self, size: u32) -> Result<(), Fault> {
        if size > Setup::LARGEST_HORDE {
            return Err(Fault::new("horde", format!("{size} is more than {}", Setup::LARGEST_HORDE)));
        }
        self.mode = ModeState::Horde(size);
        Ok(())
    }

    fn top_up(&mut self) {
        let ModeState::Horde(size) = self.mode else { return };
        let entrances: Vec<Entrance> = (self.zombies.len()..size as usize)
            .map_while(|_| join_horde(size, self.rail.eye, &self.navigation, &self.data, &mut self.rng))
            .collect();
        entrances.into_iter().for_each(|entrance| _ = self.let_in(entrance));
    }
}

/// A place in view for one more of a horde of `size`, which stands deeper the larger it is.
fn join_horde(size: u32, eye: Eye, navigation: &Navigation, data: &Data, rng: &mut SimRng) -> Option<Entrance> {
    let (ground, flow) = (&navigation.ground, &navigation.home);
    let depth = (size as f32).sqrt().mul_add(1.5, 6.0).min(52.0);
    let at = (0..200).find_map(|_| {
        let at = eye.spot(rng.random_range(-0.6..0.6), 4.0 + depth * rng.random::<f32>().sqrt());
        let open = ground.solids.nearest(at, FOOTING).is_none() && flow.distance(&ground.grid, at).is_some();
        (open && sight::is_in_view(eye, ground, ground.floors.on(at) + Vec3::Y * 1.2)).then_some(at)
    })?;
    // A few are of the other kinds that do nothing but walk and swing.
    let is_plain = |kind: &Kind| kind.boss.is_none() && kind.trick.is_none() && *kind.loot == 0.0;
    let any = data.kinds.ids().filter(|&kind| is_plain(&data.kinds[kind])).nth(rng.random_range(0..25_u32) as usize);
    Some(Entrance {
        kind: any.or(data.common_kind())?,
        at,
        facing: (eye.at - at).normalize(),
        straight_seconds: 0.0,
        way: Way::Walk,
    })
}
