//! The player's point of view: where the eye is, the rail that moves it, and what can be seen from it.

mod eye;
mod framing;
mod rail;
pub mod sight;

pub use eye::{ELBOWS, EYE_HEIGHT, Eye, RIDE_HEIGHT, RING, SAFE_VIEW, lift, turned, yaw_of};
pub use rail::Rail;
