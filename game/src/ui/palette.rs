//! Every colour that the interface may use. Yellow is the way forward, and red is chosen.

use bevy::color::Srgba;
use red_ink_sim::PlayerId;

const fn hex(rgb: u32) -> Srgba {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Srgba::rgb(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0)
}

pub const INK: Srgba = hex(0x120b16);
pub const PAPER: Srgba = hex(0xf4ead2);
pub const PAPER_SHADE: Srgba = hex(0xc9b99c);
pub const RED: Srgba = hex(0xe3101f);
pub const RED_SHADE: Srgba = hex(0x85091c);
pub const YELLOW: Srgba = hex(0xf5ea14);
pub const YELLOW_SHADE: Srgba = hex(0xd69a0e);
pub const GREEN: Srgba = hex(0x58d93c);
pub const TEAL: Srgba = hex(0x35a5a2);
pub const TEAL_SHADE: Srgba = hex(0x1b5a69);
pub const VIOLET: Srgba = hex(0x5d4491);
pub const VIOLET_SHADE: Srgba = hex(0x32245a);
pub const NIGHT: Srgba = hex(0x1f1636);
pub const UNLIT: Srgba = hex(0x6a6574);
pub const TIMBER: Srgba = hex(0xd98a3d);
pub const STEEL: Srgba = hex(0x7f9cc0);
/// Spawners, in the testers' overlay alone.
pub const PINK: Srgba = hex(0xff5fd2);

/// Blue and orange, which no common colour blindness confuses.
pub const fn colour_of(player: PlayerId) -> Srgba {
    [hex(0x45c8ff), hex(0xff9a1f)][player.index()]
}
