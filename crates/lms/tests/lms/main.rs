//! Activities that run on a fake device, against a fake LMS.

mod activities;
mod answers;
mod fixtures;
mod languages;
mod late_api;
mod platforms;
mod scorm;
mod scorm_recovery;
mod sls;
