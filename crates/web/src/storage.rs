//! The browser's storage, which may be blocked or full.

use draughts_app::storage::Store;

pub struct WebStorage(Option<web_sys::Storage>);

impl WebStorage {
    pub fn local() -> WebStorage {
        WebStorage(web_sys::window().and_then(|window| window.local_storage().ok().flatten()))
    }

    pub fn session() -> WebStorage {
        WebStorage(web_sys::window().and_then(|window| window.session_storage().ok().flatten()))
    }
}

impl Store for WebStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        self.0.as_ref().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&mut self, key: &str) {
        self.0.iter().for_each(|storage| _ = storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }
}
