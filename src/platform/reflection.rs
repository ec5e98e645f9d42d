//! Untyped property access, for feature detection and for SCORM, whose API has no fixed type.

use js_sys::Reflect;
use wasm_bindgen::JsValue;

/// Returns the property `name` of `object`, or `None` if it is absent or reading it throws.
pub fn get_property(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(|value| !value.is_null_or_undefined())
}

pub fn has_property(object: &JsValue, name: &str) -> bool {
    get_property(object, name).is_some()
}
