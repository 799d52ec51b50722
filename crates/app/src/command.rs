//! Carries one screen's own kind of command through the page, which need not know its type.

use std::any::Any;
use std::fmt;
use std::rc::Rc;

#[derive(Clone)]
pub struct AnyCommand(Rc<dyn Comparable>);

impl AnyCommand {
    pub fn new(command: impl Any + PartialEq) -> AnyCommand {
        AnyCommand(Rc::new(command))
    }

    pub fn get<T: Any>(&self) -> Option<&T> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

impl PartialEq for AnyCommand {
    fn eq(&self, other: &AnyCommand) -> bool {
        (*self.0).equals(&*other.0)
    }
}

impl fmt::Debug for AnyCommand {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("AnyCommand")
    }
}

trait Comparable: Any {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + PartialEq> Comparable for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}
