//! Where the camera looks from a Last Stand's lookout: at whoever is nearest to doing harm, and at once to a breach.

use bevy_math::{Vec2, Vec3, Vec3Swizzles, ops};

use super::Phase;
use crate::{
    Outcome, Sim,
    camera::{Eye, SAFE_VIEW, sight, turned},
    zombie::Zombie,
};

/// Radians from the stand's own view, and zooms, that it chooses from.
pub(super) const WIDEST_TURN: f32 = 0.72;
const TURNS: [f32; 9] = [0.0, -0.25, 0.25, -0.5, 0.5, -0.75, 0.75, -1.0, 1.0];
const ZOOMS: [f32; 4] = [1.0, 1.3, 1.6, 2.0];
/// The least seconds for which it holds a view, the ticks between looks, and how much better another view must be.
const HOLDS: f32 = 2.5;
const LOOK_EVERY: u32 = 15;
const BETTER_BY: f32 = 1.4;
/// How many zombies it weighs, and the metres, as the lens has them, at which one is as large as it need be.
const WEIGHED: usize = 16;
const LARGE_AT: f32 = 5.0;
/// Metres that are added for one who is after a building or a defender, and that a breach counts as being off.
const ELSEWHERE: f32 = 3.0;
const BREACH: f32 = 3.0;
/// The share of the safe view in which a zombie counts as framed.
const FRAMED: f32 = 0.8;
/// Metres from a chest down to the middle of the view.
const LEAD_ROOM: f32 = 0.65;

/// A point that is worth looking at.
struct Interest {
    at: Vec3,
    weight: f32,
}

impl Sim {
    pub(super) fn keep_a_lookout(&mut self) {
        self.rail.hold(&self.navigation.ground, &mut self.zombies, false);
        let breach = self.mode.siege().and_then(|siege| siege.breach.take());
        let is_due = self.rail.held_for() > HOLDS && self.tick.is_multiple_of(LOOK_EVERY);
        let is_attacked = !self.hazards.missiles.is_empty() || self.zombies.iter().any(Zombie::is_on_the_player);
        if !is_due && breach.is_none() || is_attacked {
            return;
        }
        let (home, now) = (self.navigation.eye(self.stand()), self.rail.view());
        let mut interests = self.interests(home);
        interests.extend(
            breach.map(|spot| Interest { at: self.ground().floors.on(spot) + Vec3::Y, weight: urgency(BREACH) }),
        );
        let is_over = self.siege().is_some_and(|siege| siege.phase != Phase::Fighting);
        // With no one in sight it goes back to watching the whole yard.
        let view = if is_over || interests.is_empty() { Some(home) } else { best_view(home, now, &interests) };
        if view.is_some_and(|view| view != now && self.rail.frame(view, false, &self.navigation.ground)) {
            self.outcomes.push(Outcome::Cut);
        }
    }

    fn interests(&self, eye: Eye) -> Vec<Interest> {
        let metres = |zombie: &Zombie| match zombie.hunts_player() {
            true => zombie.at.distance(eye.at) / zombie.pace.max(1.0).sqrt(),
            false => zombie.at.distance(eye.at).midpoint(zombie.way_left()) + ELSEWHERE,
        };
        let mut zombies: Vec<(f32, Vec3)> = self.zombies.iter().map(|it| (metres(it), it.above(1.2))).collect();
        zombies.sort_by(|a, b| a.0.total_cmp(&b.0));
        let seen = zombies.into_iter().take(4 * WEIGHED).filter(|&(_, at)| sight::is_uncovered(eye, self.ground(), at));
        seen.take(WEIGHED).map(|(metres, at)| Interest { at, weight: urgency(metres) }).collect()
    }
}

fn urgency(metres: f32) -> f32 {
    1.0 / (metres * metres * metres)
}

/// Another view, if one is much better than the present one.
fn best_view(home: Eye, now: Eye, interests: &[Interest]) -> Option<Eye> {
    let views = TURNS
        .into_iter()
        .flat_map(|turn| ZOOMS.map(|zoom| (turn, zoom)))
        .map(|(turn, zoom)| tilted(Eye { facing: turned(home.facing, turn * WIDEST_TURN), zoom, ..home }, interests));
    let mut best = (BETTER_BY * worth(now, interests), None);
    for view in views {
        // Of two that are as good, the earlier is the wider and the nearer to straight ahead.
        if worth(view, interests) > 1.02 * best.0 {
            best = (worth(view, interests), Some(view));
        }
    }
    best.1
}

fn is_across(view: Eye, at: Vec3) -> bool {
    view.bearing(at.xz()).abs() < ops::atan(FRAMED * SAFE_VIEW.x / view.zoom)
}

/// The same view, looking at the knees of those who are in it, so that the ground before them shows.
fn tilted(view: Eye, interests: &[Interest]) -> Eye {
    let slant = |it: &Interest| {
        Vec2::new(it.at.xz().distance(view.at), it.at.y - LEAD_ROOM - view.position().y).normalize() * it.weight
    };
    let sum: Vec2 = interests.iter().filter(|it| is_across(view, it.at)).map(slant).sum();
    Eye { slant: sum.normalize_or(view.slant), ..view }
}

fn worth(view: Eye, interests: &[Interest]) -> f32 {
    let framed = interests.iter().filter(|it| is_across(view, it.at) && view.in_safe_view(it.at));
    let size = |it: &Interest| (LARGE_AT * view.zoom / it.at.distance(view.position())).min(1.0);
    framed.map(|it| it.weight * size(it) * size(it)).sum()
}
