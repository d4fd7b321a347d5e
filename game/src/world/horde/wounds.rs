//! Where each zombie has been shot, as a table for the shader to paint from.
//! A wound is kept on the body in its bind pose, so it rides every clip, and leaves with a severed limb.

use bevy::{platform::collections::HashMap, prelude::*};
use red_ink_sim::Outcome;

use super::{tables, tables::Texel};
use crate::run::{Run, SimEvent};

/// The newest wounds that a zombie shows. It is `WOUNDS` in `horde.wgsl`.
const EACH: usize = 4;
/// Past this many wounded zombies, living or dead, the earliest lose theirs.
const PATIENTS: usize = 255;
/// In metres: a bullet's, and the hole that a piercing shot burns.
const BULLET: f32 = 0.075;
const BURN: f32 = 0.11;

#[derive(Resource)]
pub struct Wounds {
    pub table: Handle<Image>,
    /// For each wounded zombie, its row of the table and how many wounds it has had. Row 0 stays clean.
    charts: HashMap<u32, (u32, usize)>,
    admitted: usize,
}

impl FromWorld for Wounds {
    fn from_world(world: &mut World) -> Self {
        let table = world.add_asset(tables::blank((PATIENTS + 1) * EACH * 2));
        Self { table, charts: HashMap::with_capacity(2 * PATIENTS), admitted: 0 }
    }
}

impl Wounds {
    pub fn row(&self, who: u32) -> u32 {
        self.charts.get(&who).map_or(0, |&(row, _)| row)
    }

    pub fn forget(&mut self) {
        self.charts.clear();
    }
}

pub(super) fn note(
    mut events: MessageReader<SimEvent>,
    run: Res<Run>,
    wounds: ResMut<Wounds>,
    mut images: ResMut<Assets<Image>>,
    mut burns: Local<bool>,
) {
    let Wounds { table, charts, admitted } = wounds.into_inner();
    for outcome in events.read() {
        let hit = match &**outcome {
            Outcome::Hit(hit) if !hit.plated => hit,
            &Outcome::Fired { weapon, .. } => {
                *burns = run.sim().data().weapons[weapon].pierces;
                continue;
            }
            Outcome::Covered { .. } => {
                *burns = false;
                continue;
            }
            _ => continue,
        };
        let Some(mut image) = images.get_mut(table.id()) else { continue };
        let Some(bytes) = &mut image.data else { continue };
        if !charts.contains_key(&hit.zombie) {
            let row = (*admitted % PATIENTS) as u32 + 1;
            *admitted += 1;
            charts.retain(|_, (taken, _)| *taken != row);
            charts.insert(hit.zombie, (row, 0));
        }
        let Some((row, count)) = charts.get_mut(&hit.zombie) else { continue };
        // A burn is told by the sign of its radius.
        let (at, normal) = (hit.on_body.origin, *hit.on_body.direction);
        let wound: [Texel; 2] =
            [at.extend(if *burns { -BURN } else { BULLET }).into(), normal.extend(f32::from(hit.part as u8)).into()];
        let chart = &mut bytes[*row as usize * EACH * size_of_val(&wound)..][..EACH * size_of_val(&wound)];
        if *count == 0 {
            chart.fill(0);
        }
        chart[*count % EACH * size_of_val(&wound)..][..size_of_val(&wound)].copy_from_slice(bytemuck::bytes_of(&wound));
        *count += 1;
    }
}
