// The street and the sky, or with GUN the gun in hand.
#import red_ink::comic::{frame, surface, shade, Surface, FLAME}

struct Vertex {
    @location(0) position_lamp: vec4<f32>,
    @location(1) normal_follows: vec4<f32>,
    @location(2) uv: vec2<f32>,
    @location(3) colour_kind: vec4<f32>,
}

@vertex
fn vertex(in: Vertex) -> Surface {
    let kind = u32(round(in.colour_kind.a * 255.0));
    let lamp = in.position_lamp.w;
    let colour = vec4(in.colour_kind.rgb, lamp);
#ifdef GUN
    let position = (frame.world_from_gun * vec4(in.position_lamp.xyz, 1.0)).xyz;
    let normal = normalize((frame.world_from_gun * vec4(in.normal_follows.xyz, 0.0)).xyz);
    return surface(position, normal, in.uv, colour, kind, 1.5);
#else
    var position = in.position_lamp.xyz + vec3(frame.eye.x, 0.0, frame.eye.z) * in.normal_follows.w;
    if kind == FLAME {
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
    return shade(in, true);
#else
    return shade(in, false);
#endif
}
