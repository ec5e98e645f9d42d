//! The items of `lightningcss` that Trunk names. They return their input unchanged.

pub mod stylesheet {
    use std::convert::Infallible;

    #[derive(Default)]
    pub struct ParserOptions;

    #[derive(Default)]
    pub struct MinifyOptions;

    #[derive(Default)]
    pub struct PrinterOptions {
        pub minify: bool,
    }

    pub struct StyleSheet {
        pub code: String,
    }

    impl StyleSheet {
        pub fn parse(code: &str, _: ParserOptions) -> Result<Self, Infallible> {
            Ok(Self { code: code.into() })
        }

        pub fn minify(&mut self, _: MinifyOptions) -> Result<(), Infallible> {
            Ok(())
        }

        pub fn to_css(self, _: PrinterOptions) -> Result<Self, Infallible> {
            Ok(self)
        }
    }
}
