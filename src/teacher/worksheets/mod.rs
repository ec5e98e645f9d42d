//! Pages to print, with the answers on a separate page.

mod screen;

pub use self::screen::WorksheetScreen;
