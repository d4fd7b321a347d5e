// The street and the sky. With ACTOR it is lit like a zombie, and with GUN it is the gun in hand.
#import red_ink::comic::{frame, surface, shade, radiant, crisp_texel, Surface, SURFACE, SKY, FLAME, NEON}

struct Vertex {
    // On the gun, the fourth part is the number of its moving part.
    @location(0) position_lamp: vec4<f32>,
    // The sky follows the eye, and in place of a normal has its colour at dawn. Its lamp is how far it has risen by then.
    @location(1) normal_follows: vec4<f32>,
    @location(2) uv: vec2<f32>,
    @location(3) colour_kind: vec4<f32>,
}

// Takes away baked light that came from a lamp which has been shot out. The falloff is `lamplight`'s, in bake.rs.
fn undoused(lamp: f32, position: vec3<f32>) -> f32 {
    for (var index = 0; index < 8 && frame.doused[index].w > 0.0; index++) {
        let dead = frame.doused[index];
        if lamp < 1.45 * (1.0 - length((position - dead.xyz) * vec3(1.0, 0.35, 1.0)) / dead.w) + 0.02 {
            return 0.0;
        }
    }
    return lamp;
}

// A failing tube is mostly lit, and stutters in fits.
fn is_dark(seed: f32) -> bool {
    let fit = sin(frame.seconds * (0.9 + seed) + seed * 40.0) > 0.45;
    return fit && fract(sin(floor(frame.seconds * 9.0) * 12.9 + seed * 78.2) * 437.5) < 0.55;
}

@vertex
fn vertex(in: Vertex) -> Surface {
    let kind = u32(round(in.colour_kind.a * 255.0));
    let lamp = in.position_lamp.w;
#ifdef GUN
    let place = frame.world_from_gun[u32(lamp)];
    let normal = normalize((place * vec4(in.normal_follows.xyz, 0.0)).xyz);
    return surface((place * vec4(in.position_lamp.xyz, 1.0)).xyz, normal, in.uv, vec4(in.colour_kind.rgb, 0.0), kind, 1.5);
#else
    var colour = vec4(in.colour_kind.rgb, lamp);
    var position = in.position_lamp.xyz + vec3(frame.eye.x, 0.0, frame.eye.z) * in.normal_follows.w;
    if kind == SKY && in.normal_follows.w > 0.5 {
        colour = vec4(mix(colour.rgb, in.normal_follows.xyz, frame.dawn), 0.0);
        position.y += lamp * frame.dawn;
    } else if kind == SURFACE && lamp > 0.0 {
        colour.a = undoused(lamp, position);
    } else if kind == NEON && is_dark(lamp) {
        colour *= vec4(0.3, 0.28, 0.42, 1.0);
    } else if kind == FLAME {
        // Twelve drawings a second, as a cartoon's fire has. A flame's lamp is the height up it.
        let beat = floor(frame.seconds * 12.0) / 12.0;
        let phase = dot(position, vec3(2.1, -1.7, 2.9));
        position += lamp * vec3(0.11 * sin(beat * 9.0 + phase), 0.2 * sin(beat * 13.0 + phase * 1.7), 0.11 * cos(beat * 8.0 + phase));
    }
    return surface(position, in.normal_follows.xyz, in.uv, colour, kind, 0.55);
#endif
}

@fragment
fn fragment(in: Surface) -> @location(0) vec4<f32> {
#ifdef GUN
    // An evolved gun's paint leaves the ink alone, and the hands, which are warm. A gleam runs along it.
    let texel = crisp_texel(in.uv);
    let own = texel.rgb * in.colour.rgb;
    let shaded = shade(in, texel, true, false);
    let light = dot(shaded.rgb, vec3(0.3, 0.55, 0.15));
    let gleam = step(0.86, fract(9.0 * distance(in.position, frame.eye) - 0.8 * frame.seconds));
    let paint = frame.gun_paint[u32((frame.clip_from_world * vec4(in.position, 1.0)).x > 0.0)];
    let painted = paint.rgb * smoothstep(0.05, 0.42, light) + 0.35 * (gleam + step(0.62, light)) * step(0.14, light);
    let takes = paint.a * f32(own.r < 1.2 * own.b || own.r < own.g);
    return radiant(in, vec4(mix(shaded.rgb, painted, takes), shaded.a));
#else ifdef ACTOR
    return radiant(in, shade(in, crisp_texel(in.uv), true, false));
#else
    return radiant(in, shade(in, crisp_texel(in.uv), false, true));
#endif
}
