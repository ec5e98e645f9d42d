//! The items of `oxipng` that Trunk names. They return their input unchanged.

pub struct Options;

impl Options {
    pub fn from_preset(_: u8) -> Self {
        Self
    }
}

pub fn optimize_from_memory(image: &[u8], _: &Options) -> std::io::Result<Vec<u8>> {
    Ok(image.to_vec())
}
