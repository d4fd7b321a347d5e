//! A run's best moment of each sort. Each is the whole simulation as it stood, which is all that drawing it again needs.

use std::sync::Arc;

use red_ink_sim::{Ending, Outcome, Sim, TICK_RATE, body::Limb, zombie::Zombie};

const MOST_PANELS: usize = 6;
/// The least that is worth a panel: zombies in a crowd, kills by a blast, and shots in a streak.
const A_CROWD: usize = 4;
const A_MASSACRE: usize = 2;
const A_STREAK: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    FirstBlood,
    Crowd(usize),
    Streak(Limb, u32),
    LineUp(u32),
    Blast(usize),
    /// The survivor of this stand.
    Rescue(usize),
    Boss,
    /// A blow that was lived through.
    CloseCall,
    /// The run's end. It has none if it was given up or cut short.
    End(Option<Ending>),
}

impl Subject {
    /// How much it deserves a panel.
    fn interest(self) -> usize {
        match self {
            Self::FirstBlood => 8,
            Self::CloseCall => 10,
            Self::Crowd(count) => 6 + count.min(200) / 4,
            Self::Blast(kills) => 8 + kills.min(40),
            Self::Streak(_, length) => 50 + length.min(10) as usize,
            Self::LineUp(_) | Self::Rescue(_) | Self::Boss => 100,
            Self::End(_) => usize::MAX,
        }
    }

    /// What a later moment of its sort must beat.
    fn record(self) -> usize {
        match self {
            Self::Crowd(count) | Self::Blast(count) => count,
            Self::Streak(_, count) | Self::LineUp(count) => count as usize,
            _ => 0,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Moment {
    pub subject: Subject,
    /// With the outcomes of its tick.
    pub sim: Arc<Sim>,
}

impl Moment {
    pub fn victims(&self) -> impl Iterator<Item = &Zombie> {
        self.sim
            .outcomes()
            .iter()
            .filter_map(|it| if let Outcome::Killed { zombie, .. } = it { Some(&**zombie) } else { None })
    }
}

#[derive(Clone, Default)]
pub struct Highlights(Vec<Moment>);

impl Highlights {
    /// Is shown the run after each step.
    pub fn note(&mut self, sim: &Sim) {
        let kills = sim.outcomes().iter().filter(|it| matches!(it, Outcome::Killed { .. })).count();
        let (streak, fired) = (sim.score().streak, sim.outcomes().iter().any(|it| matches!(it, Outcome::Fired { .. })));
        if sim.ticks().is_multiple_of(TICK_RATE) && sim.ending().is_none() && !sim.is_preparing() {
            let crowd = sim.zombies().iter().filter(|zombie| sim.shows(zombie)).count();
            self.offer((crowd >= A_CROWD).then_some(Subject::Crowd(crowd)), sim);
        }
        for outcome in sim.outcomes() {
            let subject = match *outcome {
                Outcome::LineUp { kills } => Some(Subject::LineUp(kills)),
                Outcome::Blast { .. } if kills >= A_MASSACRE => Some(Subject::Blast(kills)),
                Outcome::Killed { ref zombie, part, .. } if fired && kills == 1 && !zombie.is_boss => match streak.limb
                {
                    Some(limb) if part.limb() == Some(limb) && streak.length >= A_STREAK => {
                        Some(Subject::Streak(limb, streak.length))
                    }
                    _ => (sim.score().stats.kills == 1).then_some(Subject::FirstBlood),
                },
                Outcome::Rescued { stand } => Some(Subject::Rescue(stand)),
                Outcome::Roared { .. } => Some(Subject::Boss),
                Outcome::Wounded { .. } if sim.ending().is_none() => Some(Subject::CloseCall),
                Outcome::Ended(ending) => Some(Subject::End(Some(ending))),
                _ => None,
            };
            self.offer(subject, sim);
        }
    }

    /// A record must be beaten. Of the other sorts the first is kept, but for an ending and a boss's last phase.
    fn offer(&mut self, subject: Option<Subject>, sim: &Sim) {
        let Some(subject) = subject else { return };
        let is_like = |kept: &Moment| std::mem::discriminant(&kept.subject) == std::mem::discriminant(&subject);
        let always = matches!(subject, Subject::End(_) | Subject::Boss);
        if always || self.0.iter().filter(|kept| is_like(kept)).all(|kept| subject.record() > kept.subject.record()) {
            self.0.retain(|kept| !is_like(kept));
            self.0.push(Moment { subject, sim: Arc::new(sim.clone()) });
        }
    }

    /// The moments for a page, in the order in which they came, for a run that has got to `now`.
    pub(crate) fn best(&self, now: &Sim) -> Vec<Moment> {
        // An ending that the run has since gone on from is not its end.
        let is_stale = |it: &&Moment| matches!(it.subject, Subject::End(_)) && now.ending().is_none();
        let mut moments: Vec<Moment> = self.0.iter().filter(|it| !is_stale(it)).cloned().collect();
        if !moments.iter().any(|it| matches!(it.subject, Subject::End(_))) {
            moments.push(Moment { subject: Subject::End(now.ending()), sim: Arc::new(now.clone()) });
        }
        moments.sort_by_key(|it| std::cmp::Reverse(it.subject.interest()));
        moments.truncate(MOST_PANELS);
        moments.sort_by_key(|it| (it.sim.ticks(), matches!(it.subject, Subject::End(_))));
        moments
    }
}
