//! Singapore's Student Learning Space, which takes a score as an xAPI state document.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::link::Query;
use crate::save::compute_fingerprint;

/// What JavaScript's `encodeURIComponent` escapes, as the reference request does.
const COMPONENT: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'_')
    .remove(b'.')
    .remove(b'!')
    .remove(b'~')
    .remove(b'*')
    .remove(b'\'')
    .remove(b'(')
    .remove(b')');

/// What SLS puts in the page's query. None of it may ever go into a shared link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SlsLaunch {
    /// Where the score is read and written.
    pub url: String,
    pub authorization: String,
}

/// Ten marks a round, or as many as keep the total within SLS's limit of 99.
pub fn compute_sls_max_score(round_count: usize) -> u32 {
    let round_count = round_count.max(1) as u32;
    (99 / round_count).min(10) * round_count
}

impl SlsLaunch {
    /// `None` in a preview, which has no query.
    pub fn parse(query: &str) -> Option<Self> {
        let fields = Query::parse(query);
        let endpoint =
            fields.get("endpoint").filter(|url| url.starts_with("http"))?.trim_end_matches('/');
        let get_escaped =
            |name| fields.get(name).map(|value| utf8_percent_encode(value, COMPONENT));
        let (activity, agent, state) =
            (get_escaped("activityid")?, get_escaped("agent")?, get_escaped("stateid")?);
        // The token is Base64, so a space in it was a plus sign that nobody escaped.
        let auth = fields.get("auth")?;
        let token = auth.strip_prefix("Basic ").unwrap_or(auth).replace(' ', "+");
        Some(Self {
            url: format!(
                "{endpoint}/activities/state?activityId={activity}&agent={agent}&stateId={state}"
            ),
            authorization: format!("Basic {token}"),
        })
    }

    /// Distinguishes students' progress on a shared device, without naming them.
    pub fn compute_student_id(&self) -> String {
        compute_fingerprint(&self.url)
    }
}
