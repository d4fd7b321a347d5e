// One sprite in the world for each instance.
#import red_ink::comic::{frame, atlas, atlas_sampler, blended, bloodless}

struct Quad {
    @location(0) centre_opacity: vec4<f32>,
    @location(1) across: vec3<f32>,
    @location(2) up: vec3<f32>,
    @location(3) texels: vec4<f32>,
    @location(4) bevels: vec4<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) @interpolate(perspective, centroid) texel: vec2<f32>,
    @location(1) opacity: f32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, in: Quad) -> Fragment {
    // A fan over an octagon's points, which go clockwise, two to each bevelled corner.
    let point = select(index / 3u + index % 3u, 0u, index % 3u == 0u);
    let square = vec2(f32(0x3cu >> point & 1u), f32(0xf0u >> point & 1u));
    let side = select(vec2(0.0, 1.0), vec2(1.0, 0.0), (0x66u >> point & 1u) == 1u);
    let bevel = dot(in.bevels, vec4<f32>(vec4(point / 2u) == vec4(0u, 1u, 2u, 3u)));
    let corner = abs(square - side * bevel / (in.texels.zw - in.texels.xy));
    let position = in.centre_opacity.xyz + in.across * (corner.x * 2.0 - 1.0) - in.up * (corner.y * 2.0 - 1.0);
    return Fragment(frame.clip_from_world * vec4(position, 1.0), mix(in.texels.xy, in.texels.zw, corner), in.centre_opacity.w);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let ink = textureSample(atlas, atlas_sampler, in.texel / vec2<f32>(textureDimensions(atlas)));
    // Gore is told by the sign of its opacity.
    return blended(vec4(select(ink.rgb, bloodless(ink.rgb), in.opacity < 0.0), ink.a) * abs(in.opacity));
}
