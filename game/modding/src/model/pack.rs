//! Gathers a glTF file and the buffers beside it into one binary file.

use base64::{Engine, prelude::BASE64_STANDARD};
use percent_encoding::percent_decode_str;
use red_ink_sim::data::from_json;
use serde_json::{Value, json};

use crate::Read;

/// What a buffer's or an image's `uri` stands for.
pub(super) fn fetch(uri: &str, beside: Read) -> Result<Vec<u8>, String> {
    match uri.strip_prefix("data:").and_then(|rest| rest.split_once(";base64,")) {
        Some((_, text)) => BASE64_STANDARD.decode(text).map_err(|error| format!("its embedded data: {error}")),
        None => beside(&percent_decode_str(uri).decode_utf8_lossy().replace('\\', "/")),
    }
}

pub(super) fn binary(json: &Value, blob: Vec<u8>) -> Vec<u8> {
    let header = gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
    let bin = (!blob.is_empty()).then(|| blob.into());
    gltf::Glb { header, json: json.to_string().into_bytes().into(), bin }.to_vec().expect("memory takes any file")
}

/// From a `.gltf` file.
pub(super) fn packed(text: &[u8], beside: Read) -> Result<Vec<u8>, String> {
    let not_gltf = |cause: &str| format!("it is not a glTF file, binary or text ({cause})");
    let mut json: Value = from_json("", text).map_err(|fault| not_gltf(&fault.cause))?;
    if !json["asset"].is_object() {
        return Err(not_gltf("it has no `asset`"));
    }
    let (mut blob, mut starts) = (Vec::new(), Vec::new());
    for buffer in json["buffers"].as_array().into_iter().flatten() {
        starts.push(blob.len() as u64);
        blob.extend(fetch(buffer["uri"].as_str().ok_or("a buffer has no `uri`")?, beside)?);
        blob.resize(blob.len().next_multiple_of(4), 0);
    }
    for view in json.get_mut("bufferViews").and_then(Value::as_array_mut).into_iter().flatten() {
        let start = view["buffer"].as_u64().and_then(|buffer| starts.get(buffer as usize));
        let start = start.ok_or("a buffer view names a buffer that is not there")?;
        view["byteOffset"] = view["byteOffset"].as_u64().unwrap_or(0).saturating_add(*start).into();
        view["buffer"] = 0.into();
    }
    json["buffers"] = json!([{"byteLength": blob.len()}]);
    Ok(binary(&json, blob))
}
