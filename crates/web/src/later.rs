//! The one split point. What only [`LaterScreens`] leads to is in a wasm of its own, which
//! web/host/later.js fetches. A debug build is not split.

use draughts_app::LaterScreens;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::SplitLoaderError;

use crate::host::Host;
use crate::inbox::{Input, enqueue};

#[cfg(split)]
#[wasm_split_helpers::wasm_split(screens, fallible)]
fn screens() -> Result<LaterScreens, SplitLoaderError> {
    Ok(LaterScreens::new())
}

#[cfg(not(split))]
async fn screens() -> Result<LaterScreens, SplitLoaderError> {
    Ok(LaterScreens::new())
}

pub fn fetch() {
    spawn_local(async { enqueue(Input::LaterScreens(screens().await.ok())) });
}

/// A failure here is not reported, as the player has asked for nothing.
pub fn fetch_ahead(host: Host) {
    spawn_local(async move {
        host.time_to_fetch_ahead().await;
        if let Ok(screens) = screens().await {
            enqueue(Input::LaterScreens(Some(screens)));
        }
    });
}
