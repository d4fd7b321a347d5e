// Stands in for every fragment shader, to measure overdraw. It is `COUNT_STEP` in dev/offscreen.rs.

@fragment
fn fragment() -> @location(0) vec4<f32> {
    return vec4(vec3(1.0 / 32.0), 1.0);
}
