//! Places in a text, as JavaScript counts them.

/// Converts rising byte offsets to the UTF-16 units that JavaScript counts, in one pass.
pub fn utf16_counter(text: &str) -> impl FnMut(usize) -> u32 {
    let (mut bytes, mut units) = (0, 0);
    move |offset| {
        units += text[bytes..offset].encode_utf16().count() as u32;
        bytes = offset;
        units
    }
}
