//! Digits, plurals, lists, dates and collation, from the browser's `Intl`.

use std::cell::{OnceCell, RefCell};
use std::cmp::Ordering;

use js_sys::Intl::{
    Collator, CollatorOptions, DateTimeFormat, DateTimeFormatOptions, DateTimeStyle, ListFormat,
    ListFormatOptions, ListFormatType, NumberFormat, PluralRules,
};
use js_sys::{Array, Date, Function, Object};
use leptos::prelude::window;
use on_target_formats::link::Language;
use on_target_i18n::Grammar;
use wasm_bindgen::JsValue;

use super::frame::set_root_attribute;

thread_local! {
    /// It is global because `t!` formats messages outside any reactive owner.
    static FORMATTERS: RefCell<Formatters> = RefCell::default();
}

/// The current locale and its formatters. Each takes milliseconds to create, so all are lazy.
#[derive(Default)]
struct Formatters {
    locale: String,
    format_number: OnceCell<Function>,
    format_date: OnceCell<Function>,
    compare: OnceCell<Function>,
    plural_rules: OnceCell<PluralRules>,
    conjunction: OnceCell<ListFormat>,
    disjunction: OnceCell<ListFormat>,
}

impl Formatters {
    fn list_locales(&self) -> Array {
        Array::of1(&self.locale.as_str().into())
    }
}

/// Number formatting and plural selection in the current locale.
pub struct BrowserGrammar;

impl Grammar for BrowserGrammar {
    /// A negative `number` has the minus sign U+2212.
    fn format_number(&self, number: i64) -> String {
        let digits = match number.unsigned_abs() {
            // The race needs no grouping, and so does not wait for a formatter.
            small @ ..1000 => small.to_string(),
            large => format_decimal(large as f64),
        };
        if number < 0 { format!("−{digits}") } else { digits }
    }

    fn select_plural(&self, number: i64) -> String {
        FORMATTERS.with_borrow(|formatters| {
            let create = || PluralRules::new(&formatters.list_locales(), &Object::new());
            formatters.plural_rules.get_or_init(create).select(number as f64).into()
        })
    }
}

/// Returns the user's language tags, most preferred first.
pub fn list_browser_languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

/// Mexico and Spain group digits differently, as do Singapore and India, so this uses the browser's
/// region for `language` if it has one. English and Chinese always use one locale.
pub fn set_locale_for_language(language: Language) {
    let is_regional_tag = |tag: &String| {
        let region = tag.strip_prefix(language.code).and_then(|rest| rest.strip_prefix('-'));
        region.is_some_and(|region| region == "419" || region.len() == 2)
            && !["en", "zh"].contains(&language.code)
    };
    let regional_tag = list_browser_languages().into_iter().find(is_regional_tag);
    let locale = regional_tag.unwrap_or(language.locale.into());
    set_root_attribute("lang", &locale);
    FORMATTERS.set(Formatters { locale, ..Formatters::default() });
}

pub fn get_locale() -> String {
    FORMATTERS.with_borrow(|formatters| formatters.locale.clone())
}

pub fn is_english() -> bool {
    FORMATTERS.with_borrow(|formatters| formatters.locale == Language::ENGLISH.locale)
}

/// Formats `items` as in "1, 2 and 5".
pub fn format_conjunction(items: &[String]) -> String {
    format_list(items, ListFormatType::Conjunction, |formatters| &formatters.conjunction)
}

/// Formats `items` as in "1, 2 or 5".
pub fn format_disjunction(items: &[String]) -> String {
    format_list(items, ListFormatType::Disjunction, |formatters| &formatters.disjunction)
}

/// Formats an ISO `date` such as `2026-03-09`. Returns an empty string for an invalid one.
pub fn format_date(date: &str) -> String {
    FORMATTERS.with_borrow(|formatters| {
        let format = formatters.format_date.get_or_init(|| {
            let options = DateTimeFormatOptions::new();
            options.set_date_style(DateTimeStyle::Medium);
            options.set_time_zone("UTC");
            DateTimeFormat::new(&formatters.list_locales(), &options).format()
        });
        call_formatter(format, Date::parse(date))
    })
}

/// Compares two JavaScript strings in register order, with "Pupil 2" before "Pupil 10".
pub fn compare_names(left: &JsValue, right: &JsValue) -> Ordering {
    FORMATTERS.with_borrow(|formatters| {
        let compare = formatters.compare.get_or_init(|| {
            let options = CollatorOptions::new();
            options.set_numeric(true);
            Collator::new(&formatters.list_locales(), &options).compare()
        });
        let sign = compare.call2(&JsValue::NULL, left, right).ok().and_then(|sign| sign.as_f64());
        (sign.unwrap_or(0.0) as i32).cmp(&0)
    })
}

/// Returns whether the app's locale writes a half as `0,5`.
pub fn has_decimal_comma() -> bool {
    !is_english() && format_decimal(0.5).contains(',')
}

/// As [`has_decimal_comma`] for the device's own locale, which spreadsheets use.
pub fn device_has_decimal_comma() -> bool {
    call_formatter(&NumberFormat::new(&Array::new(), &Object::new()).format(), 0.5).contains(',')
}

fn format_decimal(number: f64) -> String {
    FORMATTERS.with_borrow(|formatters| {
        let create = || NumberFormat::new(&formatters.list_locales(), &Object::new()).format();
        call_formatter(formatters.format_number.get_or_init(create), number)
    })
}

fn format_list(
    items: &[String],
    list_type: ListFormatType,
    get_cache: fn(&Formatters) -> &OnceCell<ListFormat>,
) -> String {
    if items.len() < 2 {
        return items.concat();
    }
    FORMATTERS.with_borrow(|formatters| {
        let format = get_cache(formatters).get_or_init(|| {
            let options = ListFormatOptions::new();
            options.set_type(list_type);
            ListFormat::new(&formatters.list_locales(), &options)
        });
        format.format(&items.iter().map(JsValue::from).collect()).into()
    })
}

fn call_formatter(format: &Function, value: f64) -> String {
    let text = format.call1(&JsValue::NULL, &value.into());
    text.ok().and_then(|text| text.as_string()).unwrap_or_default()
}
