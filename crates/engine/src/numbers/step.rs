use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
}

/// Which operations a puzzle allows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Operations {
    #[default]
    All,
    AddSubtract,
}

/// One line of working. Prints as `100 × 6 = 600`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub left: u64,
    pub operation: Operation,
    pub right: u64,
    pub result: u64,
}

/// A step that breaks the rules. Prints as the step alone: `7 ÷ 2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepRefusal {
    pub left: u64,
    pub operation: Operation,
    pub right: u64,
    pub fault: StepFault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepFault {
    Negative,
    Zero,
    /// The division leaves a remainder.
    NotWhole,
    /// The puzzle allows only adding and subtracting.
    NotAllowed,
}

impl Operation {
    pub fn sign(self) -> char {
        match self {
            Self::Add => '+',
            Self::Subtract => '−',
            Self::Multiply => '×',
            Self::Divide => '÷',
        }
    }

    /// Adding and subtracting make sums; multiplying and dividing make products.
    pub(super) fn makes_sum(self) -> bool {
        matches!(self, Self::Add | Self::Subtract)
    }

    /// Whether a step with the sign `inner` must be bracketed to be one side of this one.
    pub(super) fn needs_brackets_round(self, inner: Self, is_on_the_right: bool) -> bool {
        match (self.makes_sum(), inner.makes_sum()) {
            (false, true) => true,
            (true, false) => false,
            _ => is_on_the_right,
        }
    }

    pub(super) fn is_inverse(self) -> bool {
        matches!(self, Self::Subtract | Self::Divide)
    }

    pub(super) fn opposite(self) -> Self {
        match self {
            Self::Add => Self::Subtract,
            Self::Subtract => Self::Add,
            Self::Multiply => Self::Divide,
            Self::Divide => Self::Multiply,
        }
    }

    /// The result, if it is a positive whole number that fits.
    pub(super) fn apply(self, left: u64, right: u64) -> Option<u64> {
        let result = match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide => left.checked_div(right).filter(|result| result * right == left),
        };
        result.filter(|&result| result > 0)
    }
}

impl Operations {
    /// The allowed operations, in the order of a keypad.
    pub fn list(self) -> &'static [Operation] {
        use Operation::{Add, Divide, Multiply, Subtract};
        match self {
            Self::All => &[Add, Subtract, Multiply, Divide],
            Self::AddSubtract => &[Add, Subtract],
        }
    }

    /// Six tiles below 1,000 cannot overflow, so a failure is always one of the faults.
    pub(super) fn step(
        self,
        left: u64,
        operation: Operation,
        right: u64,
    ) -> Result<Step, StepRefusal> {
        let fault = match operation.apply(left, right) {
            _ if !self.list().contains(&operation) => StepFault::NotAllowed,
            Some(result) => return Ok(Step { left, operation, right, result }),
            None if operation == Operation::Divide => StepFault::NotWhole,
            None if left == right => StepFault::Zero,
            None => StepFault::Negative,
        };
        Err(StepRefusal { left, operation, right, fault })
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {} = {}", self.left, self.operation.sign(), self.right, self.result)
    }
}

impl std::error::Error for StepRefusal {}

impl fmt::Display for StepRefusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.left, self.operation.sign(), self.right)
    }
}
