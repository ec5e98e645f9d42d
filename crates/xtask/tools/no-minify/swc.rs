//! The items of the seven `swc_*` crates that Trunk names; each crate is compiled from this file.
//! Parsing always fails, upon which Trunk keeps the script unchanged.

pub mod sync {
    pub use std::rc::Rc as Lrc;
}

pub enum FileName {
    Anon,
}

#[derive(Default)]
pub struct SourceMap;

impl SourceMap {
    pub fn new_source_file<Name>(&self, _: Name, source: String) -> String {
        source
    }
}

#[derive(Clone, Copy, Default)]
pub struct Mark;

impl Mark {
    pub fn new() -> Self {
        Self
    }
}

pub type Globals = Mark;
pub const GLOBALS: Globals = Mark;

impl Globals {
    pub fn set<Output>(&self, _: &Self, run: impl FnOnce() -> Output) -> Output {
        run()
    }
}

pub struct EsVersion;

impl EsVersion {
    pub fn latest() -> Self {
        Self
    }
}

#[derive(Default)]
pub struct EsSyntax {
    pub jsx: bool,
}

pub enum Syntax {
    Es(EsSyntax),
}

pub struct Program;

pub fn parse_file_as_program<Version>(
    _: &str,
    _: Syntax,
    _: Version,
    _: Option<()>,
    _: &mut Vec<()>,
) -> Result<Program, &'static str> {
    Err("this build of Trunk has no minifier")
}

pub trait VisitMutWith {
    fn visit_mut_with<Visitor>(&mut self, _: &mut Visitor) {}
}

impl<Node> VisitMutWith for Node {}

pub fn resolver<Mark>(_: Mark, _: Mark, _: bool) {}

pub mod fixer {
    pub fn fixer(_: Option<()>) {}
}

pub mod option {
    pub type CompressOptions = MinifyOptions<()>;
    pub type MangleOptions = MinifyOptions<()>;

    #[derive(Default)]
    pub struct MinifyOptions<Options> {
        pub compress: Option<Options>,
        pub mangle: Option<Options>,
    }

    pub struct ExtraOptions<Mark> {
        pub unresolved_mark: Mark,
        pub top_level_mark: Mark,
        pub mangle_name_cache: Option<()>,
    }
}

pub fn optimize<Program, SourceMap, Options, Extra>(
    program: Program,
    _: SourceMap,
    _: Option<()>,
    _: Option<()>,
    _: Options,
    _: Extra,
) -> Program {
    program
}

#[derive(Default)]
pub struct Config;

impl Config {
    pub fn with_minify(self, _: bool) -> Self {
        self
    }
}

pub mod text_writer {
    pub struct JsWriter;

    impl JsWriter {
        pub fn new<SourceMap>(_: SourceMap, _: &str, _: &mut Vec<u8>, _: Option<()>) -> Self {
            Self
        }
    }
}

pub struct Emitter<SourceMap> {
    pub cfg: Config,
    pub cm: SourceMap,
    pub comments: Option<()>,
    pub wr: text_writer::JsWriter,
}

impl<SourceMap> Emitter<SourceMap> {
    pub fn emit_program<Program>(&mut self, _: &Program) -> std::io::Result<()> {
        Ok(())
    }
}
