//! What drives a run: a level's stands in turn, a horde that is kept topped up, or nothing.

use crate::{
    Ending, Outcome, Sim,
    data::{Id, Level, Way},
    spawner::{Waves, join_horde},
};

#[derive(Clone, Debug)]
pub(crate) enum Script {
    Story {
        level: Id<Level>,
        waves: Waves,
    },
    /// The first stand, with this many kept alive and no death.
    Horde(u32),
    /// Only those who were there at the start. The player faces no one and cannot die.
    Scene,
}

impl Sim {
    /// Moves the rail and lets zombies in.
    pub(crate) fn follow_script(&mut self) {
        let (crowd, data) = (*self.pressure().crowd, &self.data);
        let entrances = match &mut self.script {
            Script::Scene => Vec::new(),
            Script::Horde(size) => (self.zombies.len()..*size as usize)
                .map_while(|_| join_horde(*size, self.rail.eye, &self.site, data, &mut self.dice))
                .collect(),
            Script::Story { level, waves } => {
                let level = &data.levels[*level];
                self.rail.advance(level, &mut self.zombies);
                let stand = &level.stands[self.rail.stand];
                if !self.rail.is_riding()
                    && waves.press_on(stand, level, crowd, data, self.zombies.len(), &mut self.outcomes)
                {
                    self.hearts = (self.hearts + *stand.heals).min(*data.tuning.hearts);
                    if let Some(next) = level.stands.get(self.rail.stand + 1) {
                        self.outcomes.push(Outcome::StandCleared);
                        self.rail.set_off(next);
                        *waves = Waves::on_the_way_to(next, level, crowd, data);
                    } else {
                        return self.end(Ending::Won);
                    }
                }
                waves.release(&self.zombies, data, &mut self.dice)
            }
        };
        for entrance in entrances {
            if entrance.way != Way::Walk {
                self.outcomes.push(Outcome::BrokeIn { at: entrance.at, facing: entrance.facing, way: entrance.way });
            }
            self.spawn(entrance);
        }
    }
}
