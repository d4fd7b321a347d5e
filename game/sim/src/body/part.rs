//! The six parts of a zombie, and the three kinds of limb that a streak keeps to.

use serde::{Deserialize, Serialize};
use strum::{EnumCount, IntoStaticStr, VariantArray};

/// In the order of the part numbers in the models.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumCount, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Part {
    Torso,
    Head,
    LeftArm,
    RightArm,
    LeftLeg,
    RightLeg,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Limb {
    Head,
    Arm,
    Leg,
}

impl Part {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn limb(self) -> Option<Limb> {
        match self {
            Self::Torso => None,
            Self::Head => Some(Limb::Head),
            Self::LeftArm | Self::RightArm => Some(Limb::Arm),
            Self::LeftLeg | Self::RightLeg => Some(Limb::Leg),
        }
    }
}

/// A set of parts, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Parts(u8);

impl Parts {
    pub fn all_but(part: Part) -> Self {
        Self(!(1 << part as u8))
    }

    pub fn has(self, part: Part) -> bool {
        self.0 & 1 << part as u8 != 0
    }

    pub fn add(&mut self, part: Part) {
        self.0 |= 1 << part as u8;
    }

    pub fn iter(self) -> impl Iterator<Item = Part> {
        Part::ALL.iter().copied().filter(move |&part| self.has(part))
    }

    pub fn bits(self) -> u8 {
        self.0
    }
}

impl FromIterator<Part> for Parts {
    fn from_iter<T: IntoIterator<Item = Part>>(parts: T) -> Self {
        Self(parts.into_iter().fold(0, |bits, part| bits | 1 << part as u8))
    }
}
