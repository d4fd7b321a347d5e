// The UI: sprites, flat colour, halftone and lettering.
#import red_ink::comic::{frame, atlas, atlas_sampler, blended}

@group(1) @binding(2) var letters: texture_2d<f32>;
// For the screen it is the comic page's print, and for the print it is one panel's negative.
@group(1) @binding(3) var image: texture_2d<f32>;
@group(1) @binding(4) var sheet: texture_2d<f32>;

const COMIC_SIZE = vec2(1920.0, 1080.0);

struct Vertex {
    @location(0) pixel_texel: vec4<f32>,
    // (0, fade) is a sprite or a flat colour. (-1, level) is a letter cut from its distance field at that level.
    // (pitch, density) is a screen of dots. (-2, 0) is the layer's image. (-3, 0) is a sprite from the sheet.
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
#ifdef ONTO_COMIC
    let size = COMIC_SIZE;
#else
    let size = frame.size;
#endif
    let clip = (in.pixel_texel.xy / size * 2.0 - 1.0) * vec2(1.0, -1.0);
    return Fragment(vec4(clip, 0.0, 1.0), in.pixel_texel.zw, in.fill, vec4(in.colour.rgb * in.colour.a, in.colour.a));
}

fn photographed(at: vec2<f32>) -> vec3<f32> {
    return textureSampleLevel(image, atlas_sampler, at, 0.0).rgb;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    // The bias keeps shrunken sprites crisp.
    var ink = textureSampleBias(atlas, atlas_sampler, in.texel / vec2<f32>(textureDimensions(atlas)), -0.5);
    let field = textureSample(letters, atlas_sampler, in.texel / vec2<f32>(textureDimensions(letters))).r;
    let softness = max(length(vec2(dpdx(field), dpdy(field))), 1e-3);
    let across = dpdx(in.texel) * 0.35;
    let down = dpdy(in.texel) * 0.35;
    if in.fill.x < -2.5 {
        let size = vec2<f32>(textureDimensions(sheet));
        ink = textureSampleGrad(sheet, atlas_sampler, in.texel / size, 2.0 * across / size, 2.0 * down / size);
    } else if in.fill.x < -1.5 {
        // It has no mipmaps, and its halftone would shimmer when it is shrunk.
        let upper = photographed(in.texel - down - across) + photographed(in.texel - down + across);
        let lower = photographed(in.texel + down - across) + photographed(in.texel + down + across);
#ifdef ONTO_COMIC
        return vec4(photographed(in.texel), 1.0);
#else
        return vec4((upper + lower) / 4.0, 1.0);
#endif
    } else if in.fill.x < -0.5 {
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
