/// How well the computer plays. In a race, `Hard` is perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Easy,
    Medium,
    Hard,
}
