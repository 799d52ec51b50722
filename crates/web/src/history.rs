//! The page's entries in the browser's history. Each holds its number as its state.

use draughts_app::event::HistoryMove;
use wasm_bindgen::prelude::*;
use web_sys::Window;

/// The current entry's number, unless the game has not given it one.
pub fn entry(window: &Window) -> Option<usize> {
    Some(window.history().ok()?.state().ok()?.as_f64()? as usize)
}

/// Fails in a sandbox, and in Safari after many calls in a row. Back is then the browser's own.
pub fn make(window: &Window, change: HistoryMove) -> Result<(), JsValue> {
    let history = window.history()?;
    match change {
        HistoryMove::Push(entry) => history.push_state(&entry.into(), ""),
        HistoryMove::Mark(entry) => history.replace_state(&entry.into(), ""),
        HistoryMove::Back => history.back(),
    }
}

pub fn clear_fragment(window: &Window, address: &str) -> Result<(), JsValue> {
    let (history, query) = (window.history()?, window.location().search()?);
    history.replace_state_with_url(&history.state()?, "", Some(&[address, &query].concat()))
}
