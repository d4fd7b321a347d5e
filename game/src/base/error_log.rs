//! The log's last warnings and errors, kept for the diagnostics.

use std::{
    collections::VecDeque,
    fmt::Debug,
    sync::{Arc, Mutex, PoisonError},
};

use bevy::{
    log::{
        BoxedLayer, Level,
        tracing::{Event, Subscriber, field::Field},
        tracing_subscriber::{Layer, layer::Context},
    },
    prelude::*,
};

const ERRORS_KEPT: usize = 8;

#[derive(Resource, Clone, Default)]
pub(crate) struct ErrorLog(Arc<Mutex<VecDeque<String>>>);

impl ErrorLog {
    /// Newest first.
    pub fn recent(&self) -> VecDeque<String> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn note(&self, error: String) {
        let mut errors = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        errors.retain(|earlier| *earlier != error);
        errors.push_front(error);
        errors.truncate(ERRORS_KEPT);
    }
}

impl<S: Subscriber> Layer<S> for ErrorLog {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        if *event.metadata().level() <= Level::WARN {
            event.record(&mut |field: &Field, value: &dyn Debug| {
                if field.name() == "message" {
                    self.note(format!("{value:?}"));
                }
            });
        }
    }
}

/// For `LogPlugin`.
pub(crate) fn log_layer(app: &mut App) -> Option<BoxedLayer> {
    Some(Box::new(app.world_mut().get_resource_or_init::<ErrorLog>().clone()))
}
