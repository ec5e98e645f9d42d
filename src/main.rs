#[macro_use]
mod i18n;

mod activity;
mod app;
mod components;
mod games;
mod platform;
mod play;
mod review;
mod teacher;

use leptos::{mount::mount_to, prelude::*};
use wasm_bindgen::JsCast;

use app::App;

fn main() {
    platform::loader::install_panic_hook();
    if let Some(root) = document().get_element_by_id("app") {
        mount_to(root.clone().unchecked_into(), move || view! { <App root /> }).forget();
    }
}
