//! What both wasm modules need to talk to JavaScript: plain data, errors and memory.

mod errors;
mod offsets;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub use self::errors::Thrown;
pub use self::offsets::utf16_counter;

/// It is smaller and quicker than the standard one.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start, private)]
fn start() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

/// Plain data for JavaScript, which survives a trip through JSON.
pub fn to_js<T: Serialize + Tsify>(value: &T) -> Result<Ts<T>, Thrown> {
    Ok(Ts::new_unchecked(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?))
}
