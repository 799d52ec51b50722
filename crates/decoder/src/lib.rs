//! Turns an opened file's bytes into text. Its tables are large, so it is a wasm of its own, which
//! web/host/decoder.js fetches when a file is opened.
#![cfg(target_arch = "wasm32")]

use draughts_core::notation::pdn::Decoder;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Decoding {
    bytes: Vec<u8>,
    decoder: Decoder,
}

#[wasm_bindgen]
impl Decoding {
    /// Nothing if the decoder refuses the bytes.
    pub fn start(bytes: Vec<u8>) -> Option<Decoding> {
        Some(Decoding { decoder: Decoder::new(&bytes).ok()?, bytes })
    }

    /// Decodes the next piece, and says whether any are left.
    pub fn advance(&mut self) -> bool {
        self.decoder.advance(&self.bytes)
    }

    /// The text as UTF-8, which the page's wasm takes in far sooner than a JavaScript string.
    pub fn finish(self) -> Vec<u8> {
        self.decoder.into_text().into_bytes()
    }
}
