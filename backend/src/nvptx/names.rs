//! What each global is called in PTX. A name that PTX can spell is kept, and no two globals share one.

use std::borrow::Cow;

use dagsel_ir::{Global, GlobalId, Module};
use rustc_hash::FxHashMap;

/// Words that `ptxas` has taken.
const RESERVED: [&str; 6] = ["_", "$", "A7", "WARP_SZ", "function_name", "inlined_at"];

/// The names of the input's globals.
pub(super) struct Names<'m> {
    module: &'m Module<'m>,
    spellings: Vec<Cow<'m, str>>,
    /// Each name that was made up, with the number of others that wanted it.
    invented: FxHashMap<String, u32>,
    /// What starts the names of parameters, stack slots and labels, so that they hide no global.
    pub local_prefix: &'static str,
}

impl<'m> Names<'m> {
    pub fn new(module: &'m Module<'m>) -> Self {
        let spellings = module.globals().iter().map(|global| Cow::from(&*global.name)).collect();
        let mut names = Names { module, spellings, invented: FxHashMap::default(), local_prefix: "" };
        let unspellable = module.entries().filter(|(_, global)| !is_special(global) && !can_spell(&global.name));
        let mut unspellable: Vec<_> = unspellable.collect();
        // Other modules know the linkable ones by their first choice.
        unspellable.sort_by_key(|(_, global)| global.linkage.is_local());
        for (id, global) in unspellable {
            names.invent(id, respell(&global.name, id));
        }
        if names.spellings.iter().any(|name| looks_local(name)) {
            names.local_prefix = "%";
        }
        names
    }

    pub fn of(&self, id: GlobalId) -> &str {
        &self.spellings[id.index()]
    }

    /// Gives a global a new name, as near to `wanted` as is free.
    pub fn invent(&mut self, id: GlobalId, wanted: String) {
        let mut name = wanted.clone();
        while self.is_taken(&name) {
            let rivals = self.invented.entry(wanted.clone()).or_default();
            *rivals += 1;
            name = format!("{wanted}${rivals}");
        }
        self.invented.insert(name.clone(), 0);
        self.spellings[id.index()] = name.into();
    }

    /// Makes a global go by the name of another, which is not printed itself.
    pub fn borrow(&mut self, id: GlobalId, from: GlobalId) {
        self.spellings[id.index()] = self.spellings[from.index()].clone();
    }

    /// The name of something that is linked in. It may be that of the declaration that it satisfies.
    pub fn of_linked(&self, name: &str, id: GlobalId, satisfies_declaration: bool) -> String {
        let mut name = if can_spell(name) { name.to_owned() } else { respell(name, id) };
        while !satisfies_declaration && self.is_taken(&name) {
            name.push('$');
        }
        name
    }

    fn is_taken(&self, name: &str) -> bool {
        self.module.find(name).is_some() || self.invented.contains_key(name)
    }
}

/// Whether a global is an intrinsic or a message to the compiler, which PTX never names.
pub(super) fn is_special(global: &Global) -> bool {
    global.name.starts_with("llvm.") && (global.is_declaration() || global.as_variable().is_some())
}

fn is_name_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_' || character == '$'
}

fn can_spell(name: &str) -> bool {
    name.starts_with(|first: char| !first.is_ascii_digit())
        && name.bytes().all(|byte| is_name_character(byte.into()))
        && !RESERVED.contains(&name)
}

/// Replaces what PTX cannot spell as `llc` does.
fn respell(name: &str, id: GlobalId) -> String {
    const STAND_IN: &str = "_$_";
    if name.is_empty() {
        return format!("__unnamed_{}", id.index());
    }
    let spelled = name.replace(|character| !is_name_character(character), STAND_IN);
    if can_spell(&spelled) { spelled } else { format!("{STAND_IN}{spelled}") }
}

/// Whether some function might declare this name for itself.
fn looks_local(name: &str) -> bool {
    let stem = name.trim_end_matches(|character: char| character.is_ascii_digit());
    let is_numbered = stem.len() < name.len();
    is_numbered
        && (stem.ends_with("_param_")
            || ["param", "retval", "func_retval", "prototype_", "__local_depot", "$L__BB"].contains(&stem))
}
