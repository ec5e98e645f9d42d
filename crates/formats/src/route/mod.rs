//! Every route, parsed and formatted. `docs/links.md` lists them. This module reaches every game.
//!
//! ```
//! use on_target_formats::route::Route;
//!
//! let route = Route::parse("#/Lesson/?ID=Small–Steps &amp;utm_source=lms").unwrap();
//! assert_eq!(route.to_string(), "lesson?id=small-steps");
//! assert_eq!(Route::parse("#/lesson?id=500").unwrap_err().setting, "id");
//! ```

mod lesson;
mod packed;
mod parsing;
mod worksheet;

pub use parsing::Route;
pub use worksheet::Worksheet;
