use super::markup::escape_markup;
use crate::activity::{Activity, Attempt};

/// Open edX warns the teacher that a package is broken unless it can read `lesson_status` in one of
/// the files. The app is compressed, so the comment says it.
pub(super) fn format_manifest(activity: &Activity, name: &str) -> String {
    let (id, title) = (Attempt::compute_activity_id(activity), escape_markup(name));
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="on-target-{id}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="activity">
    <organization identifier="activity">
      <title>{title}</title>
      <item identifier="item" identifierref="page"><title>{title}</title></item>
    </organization>
  </organizations>
  <!-- index.html reports cmi.core.lesson_status, cmi.core.score.raw and cmi.interactions. -->
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html"><file href="index.html"/></resource>
  </resources>
</manifest>
"#
    )
}
