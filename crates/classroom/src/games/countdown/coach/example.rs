//! A worked example, which follows the hints from the tiles to the target.

use on_target_engine::numbers::{Fact, Hint, Move, Operations, Puzzle, Step, Technique, Working};
use on_target_formats::games::countdown::CoachTopic;

/// One stage of a worked example, with the tiles at that stage.
#[derive(Clone, Debug, PartialEq)]
pub struct Slide {
    pub working: Working,
    pub content: SlideContent,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SlideContent {
    /// The description of the technique.
    Introduction,
    Fact(Fact),
    /// The step that is played next.
    Step(Step, Move),
    Solution,
}

pub fn create_worked_example(topic: CoachTopic) -> Vec<Slide> {
    let puzzle = match topic {
        CoachTopic::Technique(technique) => technique.example(),
        CoachTopic::Junior => Puzzle::new(&[9, 5, 2], 12, Operations::AddSubtract)
            .unwrap_or_else(|_| Technique::Add.example()),
    };
    let mut working = Working::new(&puzzle);
    let create_slide = |working: &Working, content| Slide { working: working.clone(), content };
    let mut slides = vec![create_slide(&working, SlideContent::Introduction)];
    if let Some((_, fact)) = working.advice().idea {
        slides.push(create_slide(&working, SlideContent::Fact(fact)));
    }
    while let Hint::Reachable { step, next, .. } = working.advice().hint {
        slides.push(create_slide(&working, SlideContent::Step(step, next)));
        if working.play(next).is_err() {
            break;
        }
    }
    slides.push(create_slide(&working, SlideContent::Solution));
    slides
}
