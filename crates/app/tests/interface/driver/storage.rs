//! Storage that tabs share, and that can be blocked or filled.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use draughts_app::storage::Store;

#[derive(Clone, Default)]
pub struct Storage {
    items: Rc<RefCell<BTreeMap<String, String>>>,
    full: Rc<Cell<bool>>,
}

impl Storage {
    /// Reads as empty and refuses every write.
    pub fn blocked() -> Storage {
        let storage = Storage::default();
        storage.set_full(true);
        storage
    }

    /// Another storage that begins with the same items.
    pub fn copy(&self) -> Storage {
        Storage { items: Rc::new(RefCell::clone(&self.items)), ..Storage::default() }
    }

    pub fn set_full(&self, full: bool) {
        self.full.set(full);
    }

    /// Each saved game's key and text.
    pub fn games(&self) -> Vec<(String, String)> {
        self.items_under("draughts::game:")
    }

    pub fn items_under(&self, prefix: &str) -> Vec<(String, String)> {
        self.items.borrow().clone().into_iter().filter(|(key, _)| key.starts_with(prefix)).collect()
    }
}

impl Store for Storage {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        if !self.full.get() {
            self.items.borrow_mut().insert(key.to_owned(), value.to_owned());
        }
        !self.full.get()
    }

    fn remove(&mut self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }
}
