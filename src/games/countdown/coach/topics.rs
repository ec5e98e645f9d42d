//! The names, descriptions and routes of the coach's topics.

use on_target_formats::games::GamePage;
use on_target_formats::games::countdown::{CoachLink, CoachTopic};
use on_target_formats::route::Route;

use crate::games::countdown::techniques::{get_technique_description, get_technique_name};

pub fn get_topic_name(topic: CoachTopic) -> &'static str {
    match topic {
        CoachTopic::Junior => t!(countdown_junior),
        CoachTopic::Technique(technique) => get_technique_name(technique),
    }
}

pub fn get_topic_description(topic: CoachTopic) -> &'static str {
    match topic {
        CoachTopic::Junior => t!(coach_junior_idea),
        CoachTopic::Technique(technique) => get_technique_description(technique),
    }
}

pub fn format_coach_route(link: CoachLink) -> String {
    Route::GamePage(GamePage::Coach(link)).to_string()
}
