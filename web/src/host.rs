//! What the page does for the game. Each of these is an export of `page/host.js`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    /// The first screen is about to be drawn.
    pub fn ready();

    #[wasm_bindgen(js_name = publishProbe)]
    pub fn publish_probe(json: &str);

    /// Left, top, right and bottom, in the canvas's own pixels.
    #[wasm_bindgen(js_name = safeArea)]
    pub fn safe_area() -> Vec<f32>;

    pub fn site() -> String;

    pub fn vibrate(milliseconds: u32);

    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep_awake(awake: bool);

    #[wasm_bindgen(js_name = claimSound)]
    pub fn claim_sound();

    #[wasm_bindgen(js_name = isSounding)]
    pub fn is_sounding() -> bool;

    #[wasm_bindgen(js_name = loadTake)]
    pub fn load_take(rate: u32, left: &[f32], right: &[f32]);

    #[wasm_bindgen(js_name = startVoice)]
    pub fn start_voice(voice: u32, take: usize, level: f32, pan: f32, rate: f32, fade_of_a_loop: Option<f32>);

    #[wasm_bindgen(js_name = startStream)]
    pub fn start_stream(voice: u32);

    #[wasm_bindgen(js_name = feedStream)]
    pub fn feed_stream(voice: u32, rate: u32, left: &[f32], right: &[f32]);

    pub fn queued(voice: u32) -> Option<f32>;

    #[wasm_bindgen(js_name = setLevel)]
    pub fn set_level(voice: u32, level: f32, seconds: f32);

    #[wasm_bindgen(js_name = stopVoice)]
    pub fn stop_voice(voice: u32, seconds: f32);

    #[wasm_bindgen(js_name = capFrames)]
    pub fn cap_frames(per_second: u32);

    pub fn copy(words: &str);

    pub fn share(name: &str, media_type: &str, contents: &[u8]);

    /// How the last `copy` or `share` went, once, as the name of a `Delivery`.
    pub fn delivery() -> Option<String>;

    #[wasm_bindgen(js_name = keepSaves)]
    pub fn keep_saves();

    pub fn fail(detail: &str);

    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file(most_bytes: u32);

    /// Throws a string if the file could not be picked or read.
    #[wasm_bindgen(js_name = pickedFile, catch)]
    pub fn picked_file() -> Result<Option<Vec<u8>>, JsValue>;

    #[wasm_bindgen(js_name = rulePaths)]
    pub fn rule_paths() -> Vec<String>;

    #[wasm_bindgen(js_name = readAsset)]
    pub fn read_asset(path: &str) -> Option<Vec<u8>>;

    /// The share that has come, unless it can be read. Throws if its download failed.
    #[wasm_bindgen(js_name = requestAsset, catch)]
    pub fn request_asset(path: &str) -> Result<Option<f32>, JsValue>;

    #[wasm_bindgen(js_name = retryAssets)]
    pub fn retry_assets();

    /// These four throw `"full"` or `"blocked"`.
    #[wasm_bindgen(js_name = readSave, catch)]
    pub fn read_save(name: &str) -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(js_name = writeSave, catch)]
    pub fn write_save(name: &str, text: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = listSaves, catch)]
    pub fn list_saves() -> Result<Vec<String>, JsValue>;

    #[wasm_bindgen(js_name = removeSave, catch)]
    pub fn remove_save(name: &str) -> Result<(), JsValue>;
}
