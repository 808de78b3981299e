//! The sizes that text comes in.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// Capitals and digits 5 px tall, for badges and lists. It has no Japanese.
    Tiny,
    /// Running text, with 10 px Japanese.
    Body,
    /// `Body` with bold Latin letters.
    Bold,
    /// 12 px, at which dense kanji stay sharp.
    Large,
    /// `Large` with bold Latin letters.
    Heading,
}

impl Face {
    pub const ALL: [Self; 5] = [Self::Tiny, Self::Body, Self::Bold, Self::Large, Self::Heading];

    /// What files call it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Tiny => "tiny",
            Self::Body => "body",
            Self::Bold => "bold",
            Self::Large => "large",
            Self::Heading => "heading",
        }
    }

    /// The face that has the Japanese which this one lacks.
    pub const fn fallback(self) -> Option<Self> {
        match self {
            Self::Bold => Some(Self::Body),
            Self::Heading => Some(Self::Large),
            Self::Tiny | Self::Body | Self::Large => None,
        }
    }

    /// The height of one line of text.
    pub const fn height(self) -> i32 {
        match self {
            Self::Tiny => 5,
            Self::Body | Self::Bold => 11,
            Self::Large | Self::Heading => 14,
        }
    }

    /// From one line of a paragraph to the next.
    pub const fn pitch(self) -> i32 {
        match self {
            Self::Tiny => 8,
            _ => self.height() + 1,
        }
    }
}
