//! The sums on quaternions that glam does in another order on each kind of processor. They are spelt out here, so that a
//! run goes the same way on every device. All other arithmetic in the rules already does.

use bevy_math::{Isometry3d, Mat3, Mat4, Quat, Vec3, Vec4, Vec4Swizzles};
use serde::{Deserialize, Serialize};

/// Whose order is followed, on any processor. New runs have the default, and a replay has the one that it names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rounding {
    #[default]
    #[serde(rename = "x86_64", alias = "x86")]
    Sse,
    #[serde(rename = "aarch64")]
    Neon,
    #[serde(rename = "wasm32", other)]
    Scalar,
}

impl Rounding {
    fn dot(self, first: Vec4, second: Vec4) -> f32 {
        let [x, y, z, w] = (first * second).to_array();
        match self {
            Self::Sse => (x + z) + (y + w),
            Self::Neon => (x + y) + (z + w),
            Self::Scalar => x + y + z + w,
        }
    }

    fn length(self, vector: Vec4) -> f32 {
        self.dot(vector, vector).sqrt()
    }

    pub fn normalize(self, turn: Quat) -> Quat {
        let length = self.length(turn.into());
        if self == Self::Sse { turn / length } else { turn * length.recip() }
    }

    /// A share of the shorter way from one turn to another.
    pub fn lerp(self, from: Quat, to: Quat, share: f32) -> Quat {
        let to = if self.dot(from.into(), to.into()) < 0.0 { -to } else { to };
        self.normalize(from * (1.0 - share) + to * share)
    }

    /// `outer * inner`.
    pub fn turn(self, outer: Quat, inner: Quat) -> Quat {
        let inner = Vec4::from(inner);
        let by_w = outer.w * inner;
        let by_x = outer.x * inner.wzyx() * Vec4::new(1.0, -1.0, 1.0, -1.0);
        let by_y = outer.y * inner.zwxy() * Vec4::new(1.0, 1.0, -1.0, -1.0);
        let by_z = outer.z * inner.yxwz() * Vec4::new(-1.0, 1.0, 1.0, -1.0);
        Quat::from_vec4(if self == Self::Scalar { by_w + by_x + by_y + by_z } else { (by_w + by_x) + (by_y + by_z) })
    }

    /// `outer * inner`.
    pub fn place(self, outer: Isometry3d, inner: Isometry3d) -> Isometry3d {
        Isometry3d::new(outer.transform_point(inner.translation), self.turn(outer.rotation, inner.rotation))
    }

    /// A matrix without its scale.
    pub fn rigid(self, matrix: Mat4) -> Isometry3d {
        let mirror = Vec3::new(matrix.determinant().signum(), 1.0, 1.0);
        let axes = [0, 1, 2].map(|axis| (matrix.col(axis), mirror[axis]));
        let [x, y, z] = axes.map(|(axis, sign)| axis.xyz() * (self.length(axis) * sign).recip());
        Isometry3d::new(matrix.w_axis.xyz(), Quat::from_mat3(&Mat3::from_cols(x, y, z)))
    }
}
