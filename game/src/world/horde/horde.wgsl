// Every zombie, corpse and loose limb. There is no vertex buffer: an instance says where in the
// vertex table its body begins, and which pose it is in.
#import red_ink::comic::{frame, surface, shade, crisp_texel, bloodless, Surface, SURFACE, HULL}

@group(1) @binding(2) var vertices: texture_2d<f32>;
@group(1) @binding(3) var baked_poses: texture_2d<f32>;
@group(1) @binding(4) var live_poses: texture_2d<f32>;
@group(1) @binding(5) var wounds: texture_2d<f32>;

const WIDTH: u32 = 1024u;
const BONES: u32 = 19u;
const WOUNDS: u32 = 4u;
// A kind of vertex, after those of comic.wgsl.
const CARD: u32 = 8u;
// Metres that the tip of a rag swings.
const SWAY: f32 = 0.035;

const BLOOD = vec3(0.89, 0.06, 0.12);
const GORE = vec3(0.42, 0.02, 0.1);
const HOLE = vec3(0.07, 0.04, 0.09);
const SEARED = vec3(0.55, 1.0, 1.0);

struct Instance {
    @location(0) at_size: vec4<f32>,
    @location(1) turn: vec4<f32>,
    @location(2) tint_lamp: vec4<f32>,
    // The first vertex, the pose, the flags, and a bit for each hidden part and, from the eighth, each hidden plate.
    @location(3) choice: vec4<u32>,
    // Three dyes, and the row of its wounds.
    @location(4) looks: vec4<u32>,
}

struct Flesh {
    @builtin(position) clip: vec4<f32>,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) @interpolate(perspective, centroid) uv: vec2<f32>,
    @location(3) @interpolate(perspective, centroid) colour: vec4<f32>,
    // The kind, the part plus 8 for a body that lies still, and a bit for each wound that is a burn.
    @location(4) @interpolate(perspective, centroid) tags: vec3<f32>,
    @location(5) @interpolate(perspective, centroid) dye: vec3<f32>,
#ifdef NEAR
    // Where it lies across and up from each wound, in that wound's radii.
    @location(6) @interpolate(perspective, centroid) across: vec4<f32>,
    @location(7) @interpolate(perspective, centroid) up: vec4<f32>,
#else
    // Across and along an impostor's card, which is ink beyond 1.
    @location(6) @interpolate(perspective, centroid) on_card: vec2<f32>,
#endif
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
    if (in.choice.z & 1u) == 1u {
        return textureLoad(live_poses, texel(index), 0);
    }
    return textureLoad(baked_poses, texel(index), 0);
}

fn on_bone(in: Instance, bone: u32, position: vec3<f32>, normal: vec3<f32>) -> Posed {
    let index = (in.choice.y * BONES + bone) * 2u;
    let turn = pose_texel(in, index);
    return Posed(rotate(turn, position) + pose_texel(in, index + 1u).xyz, rotate(turn, normal));
}

fn unpacked(colour: u32) -> vec3<f32> {
    return vec3<f32>(vec3(colour, colour >> 8u, colour >> 16u) & vec3(255u)) / 255.0;
}

struct CardCorner {
    position: vec3<f32>,
    normal: vec3<f32>,
    on_card: vec2<f32>,
}

// A corner of a card that faces the eye, between two places in the world: a share `along` it, and so far to its right.
fn card_corner(top: vec3<f32>, bottom: vec3<f32>, along: f32, aside: f32) -> CardCorner {
    let to_eye = normalize(frame.eye - top);
    let right = normalize(cross(to_eye, bottom - top) + vec3(1e-5, 0.0, 0.0));
    let down = cross(right, to_eye);
    // An arm that points at the eye is still as long as it is wide.
    let seen = dot(bottom - top, down);
    let half = vec2(abs(aside), max(seen / 2.0, abs(aside))) + 1e-4;
    let inked = (half + select(0.7, 0.0, frame.paint_parts == 1u) * frame.ink * (frame.clip_from_world * vec4(top, 1.0)).w) * vec2(sign(aside), 2.0 * along - 1.0);
    // It stands where the front of a round part would be, and is lit like one.
    let front = mix(top, bottom, along) + to_eye * half.x;
    let position = front + right * inked.x + down * (inked.y - seen * (along - 0.5));
    return CardCorner(position, right * sign(aside) + 0.3 * to_eye + vec3(0.0, 0.25, 0.0), inked / half);
}

@vertex
fn vertex(@builtin(vertex_index) vertex_index: u32, in: Instance) -> Flesh {
    var out: Flesh;
    let index = (in.choice.x + vertex_index) * 3u;
    let position_part = textureLoad(vertices, texel(index), 0);
    let part = u32(position_part.w) & 15u;
    var kind = u32(position_part.w) >> 4u;
    if (in.choice.w >> part & 1u) == 1u || (frame.paint_parts == 1u && kind == HULL) {
        // All three corners of a lost part's triangle land on one point, behind the eye.
        out.clip = vec4(0.0, 0.0, -1.0, 1.0);
        return out;
    }
    let normal_blend = textureLoad(vertices, texel(index + 1u), 0);
    let rest = textureLoad(vertices, texel(index + 2u), 0);

    // Five bits for each bone, two for the dye and eight for the sway.
    let packed = u32(rest.w);
    var posed = on_bone(in, packed & 31u, position_part.xyz, normal_blend.xyz);
    if normal_blend.w > 0.0 && kind != CARD {
        let other = on_bone(in, packed >> 5u & 31u, position_part.xyz, normal_blend.xyz);
        posed = Posed(mix(posed.position, other.position, normal_blend.w), mix(posed.normal, other.normal, normal_blend.w));
    }
    // Rags swing with the ground that it covers as well as with the clock, and a wave runs down them.
    let beat = 4.0 * frame.seconds + dot(in.at_size.xz, vec2(3.1, 2.3)) + 9.0 * position_part.y + 5.0 * position_part.x;
    let sway = select(f32(packed >> 12u) / 255.0, 0.0, (in.choice.z & 2u) == 2u || kind == CARD) * SWAY;
    posed.position += sway * vec3(sin(beat), 0.3 * sin(2.0 * beat), 0.7 * cos(0.73 * beat));
    var position = in.at_size.xyz + rotate(in.turn, posed.position * in.at_size.w);
    var normal = rotate(in.turn, posed.normal / max(length(posed.normal), 1e-4));
#ifndef NEAR
    if kind == CARD {
        // Its position is the top of its part, and its normal the bottom. The blend is how far aside it is, and the sway how far along.
        let bottom = on_bone(in, packed >> 5u & 31u, normal_blend.xyz, vec3(0.0)).position * in.at_size.w;
        let corner = card_corner(position, in.at_size.xyz + rotate(in.turn, bottom), f32(packed >> 12u) / 255.0, normal_blend.w * in.at_size.w);
        position = corner.position;
        normal = corner.normal;
        out.on_card = corner.on_card;
        kind = SURFACE;
    }
#endif

    // Lamplight falls from above.
    let lit = vec4(unpacked(u32(rest.z)) * in.tint_lamp.rgb, in.tint_lamp.a * clamp(normal.y, 0.0, 0.7));
    let skin = surface(position, normal, rest.xy, lit, kind, 1.0);
    out.clip = skin.clip;
    out.position = skin.position;
    out.normal = normal;
    out.uv = rest.xy;
    out.colour = lit;
    out.tags = vec3<f32>(vec3(kind, (part & 7u) | (in.choice.z & 2u) << 2u, 0u));
    out.dye = unpacked(in.looks[packed >> 10u & 3u]);
#ifdef NEAR
    // A wound is thrown right through its part, so it has a way out too.
    var across = vec4(9.0);
    var up = vec4(9.0);
    for (var wound = 0u; wound < WOUNDS && in.looks.w != 0u; wound++) {
        let first = (in.looks.w * WOUNDS + wound) * 2u;
        let at_radius = textureLoad(wounds, texel(first), 0);
        let normal_part = textureLoad(wounds, texel(first + 1u), 0);
        if at_radius.w != 0.0 && u32(normal_part.w) == part {
            let sideways = normalize(cross(vec3(0.01, 1.0, 0.0), normal_part.xyz));
            let offset = (position_part.xyz - at_radius.xyz) / abs(at_radius.w);
            let own = vec4(wound) == vec4(0u, 1u, 2u, 3u);
            across = select(across, vec4(dot(offset, sideways)), own);
            up = select(up, vec4(dot(offset, cross(normal_part.xyz, sideways))), own);
            out.tags.z += f32(u32(at_radius.w < 0.0) << wound);
        }
    }
    out.across = across;
    out.up = up;
#endif
    return out;
}

// A dark hole in a ragged star of blood, with a run below it. A burn has a seared rim, which glows.
fn wounded(paint: vec4<f32>, at: vec2<f32>, burn: bool) -> vec4<f32> {
    let angle = atan2(at.y, at.x);
    let reach = length(at) / (1.0 + 0.2 * sin(7.0 * angle) + 0.12 * sin(3.0 * angle + 1.0));
    let run = at.y < 0.0 && abs(at.x + 0.1 * sin(3.0 * at.y)) < 0.3 + 0.11 * at.y;
    if length(at) < select(0.34, 0.55, burn) {
        return vec4(HOLE, 0.75);
    } else if reach < 0.7 {
        return select(vec4(GORE, 0.75), vec4(SEARED, 1.0), burn);
    } else if reach < 1.0 || run {
        return vec4(BLOOD, 0.85);
    }
    return select(paint, vec4(HOLE, 0.75), reach < 1.14);
}

@fragment
fn fragment(in: Flesh) -> @location(0) vec4<f32> {
    let tags = vec3<u32>(in.tags + 0.5);
    var paint = crisp_texel(in.uv);
    paint = vec4(bloodless(paint.rgb) * mix(vec3(1.0), in.dye, saturate((0.72 - paint.a) / 0.12)), paint.a);
#ifdef NEAR
    // Measured from a little below each wound, so that its run belongs to it.
    let gaps = in.across * in.across + 0.4 * (in.up + 0.4) * (in.up + 0.4);
    let least = min(min(gaps.x, gaps.y), min(gaps.z, gaps.w));
    if least < 3.0 && frame.gore != 2u && paint.a > 0.375 && tags.x != HULL {
        let wound = select(select(select(3u, 2u, gaps.z == least), 1u, gaps.y == least), 0u, gaps.x == least);
        paint = wounded(paint, vec2(in.across[wound], in.up[wound]), (tags.z >> wound & 1u) == 1u);
        paint = vec4(bloodless(paint.rgb), paint.a);
    }
#else
    paint = select(paint, vec4(HOLE, 0.75), any(abs(in.on_card) > vec2(1.0)));
#endif
    let colour = shade(Surface(in.clip, in.position, in.normal, in.uv, in.colour, in.tags.x), paint, true, tags.y >= 8u);
    let part = vec3<f32>(vec3((tags.y & 7u) + 1u) >> vec3(0u, 1u, 2u) & vec3(1u));
    return select(colour, vec4(part, 1.0), frame.paint_parts == 1u);
}
