//! The browser's storage, as the app sees it.

/// Text by key. Blocked storage reads as empty and refuses every write.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    /// Says whether the value was stored.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

pub struct Stores {
    /// Shared by every tab, and kept between visits.
    pub lasting: Box<dyn Store>,
    /// This tab's alone. It outlives a reload.
    pub tab: Box<dyn Store>,
}
