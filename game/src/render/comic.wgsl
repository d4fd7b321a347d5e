// The comic look: three flat bands, halftone between them, hatching in the dark, and ink round the edge.
// Colours are mixed as they look, and made linear last.
#define_import_path red_ink::comic

struct Frame {
    clip_from_world: mat4x4<f32>,
    world_from_gun: array<mat4x4<f32>, 16>,
    gun_paint: array<vec4<f32>, 2>,
    doused: array<vec4<f32>, 8>,
    blazes: array<vec4<f32>, 2>,
    figures: array<vec4<f32>, 8>,
    blanks: array<vec4<f32>, 3>,
    rooms: array<vec4<f32>, 18>,
    mist: vec3<f32>,
    fog: f32,
    haze: vec3<f32>,
    dark: f32,
    light: vec3<f32>,
    dawn: f32,
    lamp: vec3<f32>,
    flash: vec4<f32>,
    eye: vec3<f32>,
    seconds: f32,
    key: vec3<f32>,
    dot_pitch: f32,
    rim: vec3<f32>,
    ink: f32,
    size: vec2<f32>,
    paint_parts: u32,
    gore: u32,
    rays: f32,
    aspect: f32,
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(1) @binding(0) var atlas: texture_2d<f32>;
@group(1) @binding(1) var atlas_sampler: sampler;

// What a vertex belongs to, as docs/art.md lists them.
const SURFACE: u32 = 0u;
const HULL: u32 = 1u;
const VEIL: u32 = 2u;
const SKY: u32 = 3u;
const FLAME: u32 = 4u;
const NEON: u32 = 5u;
const SMOKE: u32 = 6u;
const WATER: u32 = 7u;

const UNLIT = vec3(0.16, 0.19, 0.38);
const RIM = vec3(0.659, 1.0, 0.941);
// Metres from a room's floor to the top of its darkness.
const CEILING: f32 = 3.3;
const NIGHT = vec3(0.06, 0.07, 0.15);

struct Surface {
    @builtin(position) clip: vec4<f32>,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    // With multisampling, a thin triangle's edge would otherwise read the atlas far outside its own cell.
    @location(2) @interpolate(perspective, centroid) uv: vec2<f32>,
    // The fourth part is lamplight, or below zero a baked shadow.
    @location(3) @interpolate(perspective, centroid) colour: vec4<f32>,
    // The same at all three corners. No varying may be a whole number, or otherwise left uninterpolated: for those,
    // Safari rewrites the index buffer at every draw.
    @location(4) @interpolate(perspective, centroid) kind: f32,
}

// Pushes the outline's hull out, by a width that is the same on screen at any distance.
fn surface(position: vec3<f32>, normal: vec3<f32>, uv: vec2<f32>, colour: vec4<f32>, kind: u32, weight: f32) -> Surface {
    let depth = (frame.clip_from_world * vec4(position, 1.0)).w;
    let inked = position + normal * select(0.0, frame.ink * weight * depth, kind == HULL);
    return Surface(frame.clip_from_world * vec4(inked, 1.0), inked, normal, uv, colour, f32(kind));
}

// 0 at the centre of each dot and 1 between dots, for a position in dot pitches.
fn halftone(at: vec2<f32>) -> f32 {
    return 0.5 - 0.25 * (cos(4.443 * (at.x + at.y)) + cos(4.443 * (at.x - at.y)));
}

fn linear(colour: vec3<f32>) -> vec3<f32> {
    let curve = pow((max(colour, vec3(0.0)) + 0.055) / 1.055, vec3(2.4));
    return select(curve, colour / 12.92, colour <= vec3(0.04045));
}

// With the gore as ink or as none, what is blood red is black.
fn bloodless(colour: vec3<f32>) -> vec3<f32> {
    let redness = saturate((colour.r - 2.2 * max(colour.g, colour.b)) * 12.0) * f32(frame.gore != 0u);
    return mix(colour, vec3(0.05, 0.04, 0.09) + 0.07 * colour.r, redness);
}

// A premultiplied colour, made linear.
fn blended(colour: vec4<f32>) -> vec4<f32> {
    return vec4(linear(colour.rgb / max(colour.a, 1e-4)) * colour.a, colour.a);
}

// Keeps a slanted street sharp by choosing a finer mipmap than its long side asks for. That costs one tap,
// where anisotropic filtering costs several on a phone and can take minutes on Mesa's software renderer.
fn crisp_texel(uv: vec2<f32>) -> vec4<f32> {
    let texels = uv * vec2<f32>(textureDimensions(atlas));
    let sides = vec2(length(dpdx(texels)), length(dpdy(texels)));
    let footprint = max(min(sides.x, sides.y), max(sides.x, sides.y) / 2.5);
    return textureSampleLevel(atlas, atlas_sampler, uv, log2(max(footprint * 0.8, 1.0)));
}

fn firelight(index: i32, position: vec3<f32>) -> f32 {
    let blaze = frame.blazes[index];
    return 1.2 * (1.0 - distance(position, blaze.xyz) / max(blaze.w, 1e-3));
}

// How dark the room is that a point lies in. Light spreads over it from where it came in, with a halftone edge.
fn murk(position: vec3<f32>, dots: f32) -> f32 {
    for (var index = 0; index < 18 && frame.rooms[index].z > 0.0; index += 3) {
        let area = frame.rooms[index];
        let room = frame.rooms[index + 1];
        let offset = position.xz - area.xy;
        let local = vec2(room.x * offset.y - room.y * offset.x, dot(room.xy, offset));
        if all(abs(local) < area.zw) && position.y < room.z + CEILING {
            let source = frame.rooms[index + 2];
            let beyond = distance(position.xz, source.xy) - source.z + 1.5 * dots;
            return 1.0 - select(source.w, room.w, beyond < 0.0);
        }
    }
    return 0.0;
}

// How far the scenery at a point gives way: to the zombies in front of it, and to the HUD's words.
fn hush(position: vec3<f32>) -> vec2<f32> {
    let clip = frame.clip_from_world * vec4(position, 1.0);
    let at = clip.xy / clip.w;
    var behind = 0.0;
    for (var index = 0; index < 8 && frame.figures[index].w > 0.0; index++) {
        let figure = frame.figures[index];
        let reach = length((at - figure.xy) * vec2(1.15 * frame.aspect, 1.0)) / figure.z;
        behind = max(behind, saturate(2.6 - 1.6 * reach) * saturate(0.7 * (clip.w - figure.w)));
    }
    // The two players' scores are on either side, so only one can be near.
    let score = select(frame.blanks[0], frame.blanks[2], at.x > 0.0);
    let first = abs(at - score.xy) / score.zw;
    let second = abs(at - frame.blanks[1].xy) / frame.blanks[1].zw;
    return vec2(behind, saturate(4.0 - 3.0 * min(max(first.x, first.y), max(second.x, second.y))));
}

// A finisher's backdrop: wedges that fan out from the middle of the screen, and darken in dots towards its edge.
fn radiant(in: Surface, scenery: vec4<f32>) -> vec4<f32> {
    let dots = halftone(in.clip.xy / (2.0 * frame.dot_pitch));
    if frame.rays <= dots * 0.999 {
        return scenery;
    }
    let clip = frame.clip_from_world * vec4(in.position, 1.0);
    let at = clip.xy / clip.w * frame.size / frame.size.y;
    let wedge = fract(atan2(at.y, at.x) * 3.501 + 0.25 * frame.seconds) < 0.5;
    let colour = select(vec3(0.52, 0.04, 0.11), vec3(0.8, 0.06, 0.12), wedge);
    return vec4(linear(select(colour, vec3(0.07, 0.04, 0.09), dots < 0.55 * length(at) - 0.5)), 1.0);
}

// An actor is brighter than the street, has a rim light and takes next to no fog, so that it stands out.
// With FOGGED it does take fog once it is too far off to matter. Whatever is no target `gives_way` to those that are.
fn shade(in: Surface, texel: vec4<f32>, actor: bool, gives_way: bool) -> vec4<f32> {
    let screen = in.clip.xy / frame.dot_pitch;
    let dots = halftone(screen) - 0.5;
    let lamp = in.colour.a;
    let kind = u32(in.kind + 0.5);
#ifdef CUTOUT
    var density = lamp;
    if kind == SMOKE {
        let rise = in.position.y - 1.6 * frame.seconds;
        density *= 0.85 + 0.4 * sin(0.9 * rise + 1.5 * sin(0.7 * (in.position.x + in.position.z) + 0.37 * rise));
    }
    if texel.a < 0.375 || ((kind == VEIL || kind == SMOKE) && dots + 0.5 >= density) {
        discard;
    }
#endif
    // Blood that is painted on the street follows the setting too.
    let paint = texel.rgb * in.colour.rgb;
    let albedo = select(paint, bloodless(paint), !actor && kind == SURFACE && in.normal.y > 0.9);
    let to_eye = frame.eye - in.position;
    let range = length(to_eye);
    let glow = select(saturate((texel.a - 0.8) / 0.15), 1.0, kind == NEON);
    var colour = albedo;

    if kind == SURFACE {
        let normal = normalize(in.normal);
        let near = saturate((16.0 - range) / 8.0);
        let key = dot(normal, frame.key) + min(lamp, 0.0);
        let lit = select(vec3(0.66, 0.72, 0.86), vec3(1.04, 1.02, 0.94), actor);
        let mid = select(vec3(0.47, 0.52, 0.74), vec3(0.68, 0.74, 0.82), actor);
        let shadow = select(vec3(0.33, 0.33, 0.56), vec3(0.36, 0.39, 0.6), actor);
        colour *= select(select(shadow, mid, key + 0.2 * dots * near > 0.12), lit, key > 0.52);
        colour *= select(frame.light, vec3(1.0), actor);
        if abs(fract(0.9 * (screen.x + screen.y)) - 0.5) < min(-0.05 - key, 0.2) {
            colour *= 1.0 - 0.55 * near;
        }

        let pool = max(lamp, max(firelight(0, in.position), firelight(1, in.position))) - 0.2 * dots;
        let warmed = select(min(albedo + dot(albedo, vec3(0.3, 0.6, 0.1)), vec3(1.15)), 1.3 * albedo, actor);
        colour = mix(colour, frame.lamp * warmed, select(select(0.0, 0.36, pool > 0.28), 1.0, pool > 0.62));
        if actor && dot(normal, to_eye) < 0.5 * range && dot(normal, frame.rim) > 0.45 {
            // Neither painted ink nor the dead, who are tinted dark, take it.
            colour = mix(colour, RIM, 0.75 * saturate(4.0 * max(texel.r, texel.g) - 0.3) * saturate(4.0 * in.colour.g - 2.0));
        }
        // The muzzle flash catches what faces it, and a zombie from farther off.
        let facing = saturate(dot(normal, to_eye) / range + 0.3);
        let glare = frame.flash.w * select(0.55 + 0.45 * facing, 1.7 * facing, actor) / range - 1.0 - 0.25 * dots;
        let band = select(select(0.0, 0.5, glare > 0.0), 1.0, glare > 0.35);
        colour = mix(colour, frame.flash.rgb * warmed, band * select(0.2, 0.45, actor));
        // In the dark, only what is near, in a pool of light or in the flash can be seen.
        let gloom = frame.dark * saturate((range - 4.5) / 4.0 + 0.3 * dots) * (1.0 - band) * select(1.0, 0.2, pool > 0.28);
        colour = mix(colour, colour * NIGHT, min(1.1 * gloom, 1.0));
        colour = mix(colour, colour * UNLIT, murk(in.position, dots) * (1.0 - band) * select(1.0, 0.6, actor));
        colour = mix(colour, albedo, glow);
    }

    if kind == WATER {
        // Broken lines of light drift across it, and it takes more of the sky's colour the flatter it is seen.
        let at = in.position.xz;
        let swell = sin(3.4 * at.y + 1.3 * frame.seconds + 1.1 * sin(1.7 * at.x + 0.8 * frame.seconds));
        let glint = swell * sin(1.3 * at.x + 2.0 * sin(0.9 * at.y) - 0.5 * frame.seconds);
        colour = mix(albedo * frame.light, frame.mist, 0.35 - 0.3 * to_eye.y / range);
        colour = mix(colour * select(1.0, 0.78, glint + 0.3 * dots < -0.45), RIM, select(0.0, 0.6, glint > 0.82));
    }

    if kind != SKY {
        // Mist lies low, and pales the band in which every head is.
        let low = 1.0 + 2.2 * saturate(1.0 - in.position.y / 3.6) * saturate((range - 16.0) / 12.0);
#ifdef FOGGED
        let takes = saturate((range - 22.0) / 25.0) * (1.0 - 0.35 * glow);
#else
        let takes = select(1.0 - 0.35 * glow, 0.04, actor);
#endif
        let fog = (1.0 - exp(-frame.fog * max(range - 9.0, 0.0) * low)) * takes;
        let air = mix(frame.mist, frame.haze, clamp((in.position.y - 2.0) / 11.0, 0.0, 0.85));
        colour = mix(colour, air * (1.0 - 0.9 * frame.dark), fog);
        if gives_way {
            // Bright paint and glow sink towards one dull tone, and the ink stays, so that it still reads as a drawing.
            let hushed = hush(in.position);
            let tone = (0.1 + 0.36 * frame.haze) * (1.0 - 0.7 * frame.dark);
            let dull = min(mix(colour, vec3(dot(colour, vec3(0.3, 0.5, 0.2))), 0.45), tone + 0.22 * colour);
            colour = mix(mix(colour, dull, saturate(1.25 * hushed.x - 0.25 * (dots + 0.5))), tone, step(dots + 0.5, hushed.y - 0.001));
        }
    }
    return vec4(linear(saturate(colour)), 1.0);
}
