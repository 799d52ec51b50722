//! The state of something that is fetched when it is wanted.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Loadable<T = ()> {
    #[default]
    Absent,
    Loading,
    Ready(T),
    /// The next want tries again.
    Failed,
}

impl<T> Loadable<T> {
    /// Marks it as loading unless it is here or on its way, and says whether to fetch it.
    pub fn want(&mut self) -> bool {
        let must_fetch = matches!(self, Loadable::Absent | Loadable::Failed);
        if must_fetch {
            *self = Loadable::Loading;
        }
        must_fetch
    }

    pub fn ready(&self) -> Option<&T> {
        if let Loadable::Ready(value) = self { Some(value) } else { None }
    }

    /// `None` while there is something to wait for.
    pub fn has_arrived(&self) -> Option<bool> {
        (!matches!(self, Loadable::Loading)).then(|| self.ready().is_some())
    }

    pub fn has_failed(&self) -> bool {
        matches!(self, Loadable::Failed)
    }
}

impl<T> From<Option<T>> for Loadable<T> {
    fn from(loaded: Option<T>) -> Loadable<T> {
        loaded.map_or(Loadable::Failed, Loadable::Ready)
    }
}
