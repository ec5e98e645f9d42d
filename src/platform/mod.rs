//! Typed adapters for browser services. Any service may be missing or forbidden.

pub mod camera;
pub mod chunks;
pub mod clipboard;
pub mod device;
pub mod erasure;
pub mod events;
pub mod files;
pub mod focus;
pub mod frame;
pub mod full_screen;
pub mod host_frame;
pub mod intl;
pub mod loader;
pub mod location;
pub mod mirror;
pub mod navigation;
pub mod offline;
pub mod reflection;
pub mod request;
pub mod scorm;
pub mod sls;
pub mod sound;
pub mod speech;
pub mod storage;
pub mod time;
pub mod word_list;
