use on_target_session::Device;

/// The services that delivery to an LMS needs, in addition to those of a [`Device`].
pub trait LmsDevice: Device {
    /// Calls `method` on SCORM 1.2's `API` object. `None` if there is no such object.
    fn call_scorm_api(&self, method: &str, arguments: &[&str]) -> Option<String>;
    /// Whether there is an accessible window in which an `API` object could still appear.
    fn can_scorm_api_appear(&self) -> bool;
    /// False only if there is certainly no network.
    fn is_online(&self) -> bool;
    /// The path of the page's URL, which distinguishes two uploads of one package.
    fn get_page_path(&self) -> String;
}
