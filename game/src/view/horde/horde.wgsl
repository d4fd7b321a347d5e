// Every zombie, corpse and loose limb. There is no vertex buffer: an instance says where in the
// vertex table its body begins, and which pose it is in.
#import red_ink::comic::{surface, shade, Surface}

@group(1) @binding(2) var vertices: texture_2d<f32>;
@group(1) @binding(3) var baked_poses: texture_2d<f32>;
@group(1) @binding(4) var live_poses: texture_2d<f32>;

const WIDTH: u32 = 1024u;
const BONES: u32 = 19u;

struct Instance {
    @location(0) at_size: vec4<f32>,
    @location(1) turn: vec4<f32>,
    @location(2) tint_lamp: vec4<f32>,
    // The first vertex, the pose, whether that is a live one, and a bit for each hidden part.
    @location(3) choice: vec4<u32>,
}

struct Posed {
    position: vec3<f32>,
    normal: vec3<f32>,
}

fn texel(index: u32) -> vec2<u32> {
    return vec2(index % WIDTH, index / WIDTH);
}

fn rotate(turn: vec4<f32>, vector: vec3<f32>) -> vec3<f32> {
    return vector + 2.0 * cross(turn.xyz, cross(turn.xyz, vector) + turn.w * vector);
}

fn pose_texel(in: Instance, index: u32) -> vec4<f32> {
    if in.choice.z == 1u {
        return textureLoad(live_poses, texel(index), 0);
    }
    return textureLoad(baked_poses, texel(index), 0);
}

fn on_bone(in: Instance, bone: u32, position: vec3<f32>, normal: vec3<f32>) -> Posed {
    let index = (in.choice.y * BONES + bone) * 2u;
    let turn = pose_texel(in, index);
    return Posed(rotate(turn, position) + pose_texel(in, index + 1u).xyz, rotate(turn, normal));
}

@vertex
fn vertex(@builtin(vertex_index) vertex_index: u32, in: Instance) -> Surface {
    let index = (in.choice.x + vertex_index) * 3u;
    let position_part = textureLoad(vertices, texel(index), 0);
    let part_kind = u32(position_part.w);
    if (in.choice.w >> (part_kind & 7u) & 1u) == 1u {
        // All three corners of a lost part's triangle land on one point, behind the eye.
        var hidden: Surface;
        hidden.clip = vec4(0.0, 0.0, -1.0, 1.0);
        return hidden;
    }
    let normal_blend = textureLoad(vertices, texel(index + 1u), 0);
    let rest = textureLoad(vertices, texel(index + 2u), 0);

    let bones = u32(rest.w);
    var posed = on_bone(in, bones & 31u, position_part.xyz, normal_blend.xyz);
    if normal_blend.w > 0.0 {
        let other = on_bone(in, bones >> 5u, position_part.xyz, normal_blend.xyz);
        posed = Posed(mix(posed.position, other.position, normal_blend.w), mix(posed.normal, other.normal, normal_blend.w));
    }
    let position = in.at_size.xyz + rotate(in.turn, posed.position * in.at_size.w);
    let normal = rotate(in.turn, posed.normal / max(length(posed.normal), 1e-4));

    let packed = u32(rest.z);
    let colour = vec3<f32>(vec3(packed, packed >> 8u, packed >> 16u) & vec3(255u)) / 255.0;
    // Lamplight falls from above.
    let lit = vec4(colour * in.tint_lamp.rgb, in.tint_lamp.a * clamp(normal.y, 0.0, 0.7));
    return surface(position, normal, rest.xy, lit, part_kind >> 3u, 1.0);
}

@fragment
fn fragment(in: Surface) -> @location(0) vec4<f32> {
    return shade(in, true);
}
