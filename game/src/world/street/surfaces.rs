//! The street as it is drawn, for marks to land on. The rules know only boxes, on which a mark could hang in the air.

use bevy::prelude::*;
use bevy_rapier3d::geometry::Collider;

#[derive(Resource, Default)]
pub struct Surfaces(Option<Collider>);

impl Surfaces {
    /// Metres by which a mark stands off its surface, clear of any poster.
    pub const LIFT: f32 = 0.035;
    /// Metres by which a surface may rise or fall under a mark.
    const UNEVEN: f32 = 0.07;

    pub(super) fn new(corners: Vec<Vec3>, triangles: Vec<[u32; 3]>) -> Self {
        Self(Collider::trimesh(corners, triangles).ok())
    }

    /// Where a ray first lands, and the normal on its side.
    pub fn cast(&self, ray: Ray3d, range: f32) -> Option<(Vec3, Vec3)> {
        let hit = self.0.as_ref()?.cast_local_ray_and_get_normal(ray.origin, *ray.direction, range, true)?;
        Some((hit.point, hit.normal * -hit.normal.dot(*ray.direction).signum()))
    }

    /// Whether the surface at a point goes on, level, for a radius round it.
    pub fn is_flat(&self, at: Vec3, normal: Vec3, radius: f32) -> bool {
        let (across, up) = normal.any_orthonormal_pair();
        [across, up, -across, -up].into_iter().all(|side| {
            let above = at + side * radius + normal * Self::UNEVEN;
            self.0.as_ref().is_some_and(|it| it.cast_local_ray(above, -normal, 2.0 * Self::UNEVEN, true).is_some())
        })
    }
}
