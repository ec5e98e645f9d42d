//! A lesson's links, parsed.

use super::parsing::Route;
use crate::activity::Activity;
use crate::games::LESSONS;
use crate::lesson::{Lesson, Stage};
use crate::link::Query;

impl Lesson {
    pub fn find_by_id(id: &str) -> Option<&'static Self> {
        LESSONS.iter().find(|lesson| lesson.id() == id)
    }

    pub fn create_activity(&self, title: &str) -> Activity {
        let mut query = Query::default();
        query.push("title", title);
        self.rounds.iter().for_each(|round| query.push("round", round));
        Activity { has_stars: self.has_stars, ..Activity::parse(&query).unwrap_or_default() }
    }

    pub fn has_same_rounds(&self, activity: &Activity) -> bool {
        self.rounds.len() == activity.rounds.len()
            && self.create_activity("").rounds == activity.rounds
    }

    /// The route that opens its activity in the editor, with the lesson's id.
    pub fn format_editor_route(&self, title: &str) -> String {
        let mut query = Query::default();
        query.push("lesson", self.id());
        format!("{}&{}", query.format_route("teach"), self.create_activity(title).to_query())
    }
}

impl Stage {
    /// The route for the projector.
    pub fn parse_route(&self) -> Option<Route> {
        Route::parse(self.route?).ok()
    }
}
