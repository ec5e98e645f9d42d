use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

/// A value whose type belongs to one game. Generic code carries it, and the game's own code
/// recovers the type with [`AnyValue::downcast_ref`].
#[derive(Clone, Debug)]
pub struct AnyValue(Arc<dyn DynValue>);

impl AnyValue {
    pub fn new<T: Debug + PartialEq + Send + Sync + 'static>(value: T) -> Self {
        Self(Arc::new(value))
    }

    pub fn downcast_ref<T: 'static>(&self) -> Option<&T> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

impl PartialEq for AnyValue {
    fn eq(&self, other: &Self) -> bool {
        self.0.is_equal(&*other.0)
    }
}

trait DynValue: Any + Debug + Send + Sync {
    fn is_equal(&self, other: &dyn Any) -> bool;
}

impl<T: Debug + PartialEq + Send + Sync + 'static> DynValue for T {
    fn is_equal(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}
