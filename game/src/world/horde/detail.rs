//! Shares the frame's triangles out among the bodies, nearest first.

/// For all bodies together. The street, the gun, the gore and the HUD have the rest of 350,000.
const BUDGET: u32 = 280_000;
/// For the near and the far model: metres out to which it is used, and for how many whatever the budget says.
const NEAR: (f32, u32) = (18.0, 12);
const FAR: (f32, u32) = (40.0, 60);
/// The share of what is left over from the specks that goes to near models.
const NEAR_SHARE: f32 = 0.55;
/// The shares of the budget that specks alone would take, above which impostors replace them, and below which they return.
const FLOOD: (f32, f32) = (0.6, 0.5);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Detail {
    Near,
    Far,
    /// Or an impostor, in a flood.
    Speck,
    /// It has the one model, and no part in the ration.
    Boss,
}

/// Whether so many are too many for specks. The two share a draw call, so all change at once, and seldom.
pub(super) fn is_a_flood(figures: usize, speck: u32, was_one: bool) -> bool {
    figures as f32 * speck as f32 > BUDGET as f32 * if was_one { FLOOD.1 } else { FLOOD.0 }
}

/// How many more bodies may have the near model and the far one.
pub(super) struct Ration {
    spare: u32,
    near: u32,
    far: u32,
    /// What each costs over a speck.
    extra: [u32; 2],
    /// Metres out to which the far model is used.
    far_to: f32,
}

impl Ration {
    /// `triangles` are those of one body at each detail. A boss takes a draw call, and the specks give theirs up for it.
    pub fn new(figures: usize, [near, far, speck]: [u32; 3], has_a_boss: bool) -> Self {
        let (spare, extra) = (
            BUDGET.saturating_sub(speck.saturating_mul(figures as u32)),
            [near, far].map(|model| model.saturating_sub(speck).max(1)),
        );
        Self {
            spare,
            near: ((spare as f32 * NEAR_SHARE) as u32 / extra[0]).max(NEAR.1),
            far: FAR.1,
            extra,
            far_to: if has_a_boss { f32::MAX } else { FAR.0 },
        }
    }

    /// The detail of the next body, which is so many metres away.
    pub fn take(&mut self, metres: f32) -> Detail {
        let detail = match metres {
            _ if metres < NEAR.0 && self.near > 0 => Detail::Near,
            _ if metres < self.far_to && (self.far > 0 || self.spare >= self.extra[1]) => Detail::Far,
            _ => return Detail::Speck,
        };
        let left = if detail == Detail::Near { &mut self.near } else { &mut self.far };
        *left = left.saturating_sub(1);
        self.spare = self.spare.saturating_sub(self.extra[detail as usize]);
        detail
    }
}
