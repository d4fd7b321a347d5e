// The page: sprites, flat colour, halftone and lettering.
#import red_ink::comic::{frame, atlas, atlas_sampler, blended}

@group(1) @binding(2) var letters: texture_2d<f32>;

struct Vertex {
    @location(0) pixel_texel: vec4<f32>,
    // (0, fade) is a sprite or a flat colour. (-1, level) is a letter cut from its distance field at that level.
    // (pitch, density) is a screen of dots.
    @location(1) fill: vec2<f32>,
    @location(2) colour: vec4<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) texel: vec2<f32>,
    @location(1) fill: vec2<f32>,
    @location(2) colour: vec4<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let clip = (in.pixel_texel.xy / frame.size * 2.0 - 1.0) * vec2(1.0, -1.0);
    return Fragment(vec4(clip, 0.0, 1.0), in.pixel_texel.zw, in.fill, vec4(in.colour.rgb * in.colour.a, in.colour.a));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    // The bias keeps shrunken sprites crisp.
    var ink = textureSampleBias(atlas, atlas_sampler, in.texel / vec2<f32>(textureDimensions(atlas)), -0.5);
    let field = textureSample(letters, atlas_sampler, in.texel / vec2<f32>(textureDimensions(letters))).r;
    let softness = max(length(vec2(dpdx(field), dpdy(field))), 1e-3);
    if in.fill.x < -0.5 {
        ink = vec4(saturate((field - in.fill.y) / softness + 0.5));
    } else if in.fill.x > 0.5 {
        let lattice = vec2(in.clip.x + in.clip.y, in.clip.x - in.clip.y) * 0.7071 / in.fill.x;
        let from_centre = length(fract(lattice) - 0.5) * in.fill.x;
        let radius = saturate(in.fill.y) * 0.5 * in.fill.x;
        ink = vec4(saturate(radius - from_centre + 0.5) * saturate(radius));
    } else {
        // With multisampling, a pixel's centre may lie beyond either side of a fringe.
        ink *= 1.0 - saturate(in.fill.y);
    }
    return blended(ink * in.colour);
}
