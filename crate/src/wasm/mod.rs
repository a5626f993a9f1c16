//! The boundary with JavaScript. It converts and delegates, and decides nothing.
//!
//! It is built twice: as the package, and with the `checker` feature as a second module that the
//! page fetches only when someone checks a solution.

#[cfg(not(feature = "checker"))]
mod arguments;
#[cfg(feature = "checker")]
mod batch;
#[cfg(feature = "checker")]
mod checker;
mod errors;
#[cfg(not(feature = "checker"))]
mod reader;
#[cfg(not(feature = "checker"))]
mod sim;
#[cfg(not(feature = "checker"))]
mod text;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// It is smaller and quicker than the standard one.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start, private)]
fn start() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

/// Plain data for JavaScript, which survives a trip through JSON.
fn to_js<T: Serialize + Tsify>(value: &T) -> Result<Ts<T>, JsValue> {
    Ok(Ts::new_unchecked(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?))
}

/// Converts rising byte offsets to the UTF-16 units that JavaScript counts, in one pass.
fn utf16_counter(text: &str) -> impl FnMut(usize) -> u32 {
    let (mut bytes, mut units) = (0, 0);
    move |offset| {
        units += text[bytes..offset].encode_utf16().count() as u32;
        bytes = offset;
        units
    }
}
