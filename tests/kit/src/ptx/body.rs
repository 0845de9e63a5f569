//! Reads a function's body: its nested scopes, declarations, labels and instructions.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Result;
use super::decode::{self, Product};
use super::lexer::Tokens;
use super::module::{Declarator, Module};
use super::operand::Operand;
use super::program::{Action, CARRY, Function, Instruction, Layout, Slot};
use super::types::{Space, Type};

const MOST_REGISTERS: u64 = 1 << 24;

/// What a name stands for.
#[derive(Clone)]
pub enum Name {
    Register(Slot, Type),
    /// A variable in a space, or a function.
    Symbol(usize, Option<Space>),
    KernelParameter(usize),
    /// A variable of the frame, by its index there.
    Frame(usize, Role, Layout),
    /// The layouts of the results and of the parameters.
    Prototype(Rc<[Vec<Layout>; 2]>),
    /// A `.branchtargets` list, as uses of labels.
    Targets(Box<[usize]>),
}

/// What a variable of a frame is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Parameter,
    Result,
    /// An argument or result of a call that this function makes.
    Argument,
    Local,
}

#[derive(Default)]
struct Scope<'a> {
    names: FxHashMap<&'a str, Name>,
    /// Registers declared as `%r<10>`: the first slot, the count and the type, by prefix.
    numbered: FxHashMap<&'a str, (Slot, u32, Type)>,
    labels: FxHashMap<&'a str, usize>,
    /// Uses of labels in this scope and in those inside it that are not resolved yet.
    uses: Vec<(&'a str, usize)>,
}

/// A function that is being read.
pub struct Body<'a, 'm> {
    pub module: &'m mut Module<'a>,
    pub function: Function,
    scopes: Vec<Scope<'a>>,
    /// The registers that hold a product which may still be fused.
    pub products: FxHashMap<Slot, Product>,
}

pub fn parse<'a>(
    module: &mut Module<'a>,
    function: Function,
    parameters: &[Declarator<'a>],
    results: &[Declarator<'a>],
) -> Result<Function> {
    let mut body = Body { module, function, scopes: vec![Scope::default()], products: FxHashMap::default() };
    body.function.register_count = CARRY + 1;
    for (index, declarator) in parameters.iter().chain(results).enumerate() {
        let role = if index < parameters.len() { Role::Parameter } else { Role::Result };
        let frame = Name::Frame(index, role, declarator.layout);
        body.declare(declarator.name, if body.function.is_kernel { Name::KernelParameter(index) } else { frame })?;
    }
    body.tokens().expect("{")?;
    while !body.scopes.is_empty() {
        body.statement()?;
    }
    let line = body.tokens().line();
    body.function.code.push(Instruction { guard: None, line, action: Action::Return });
    Ok(body.function)
}

impl<'a> Body<'a, '_> {
    fn tokens(&mut self) -> &mut Tokens<'a> {
        &mut self.module.tokens
    }

    fn scope(&mut self) -> &mut Scope<'a> {
        self.scopes.last_mut().expect("statements are read inside a scope")
    }

    fn declare(&mut self, name: &'a str, meaning: Name) -> Result {
        self.scope().names.insert(name, meaning).map_or(Ok(()), |_| Err(format!("`{name}` is declared twice")))
    }

    pub fn look_up(&mut self, name: &str) -> Result<Name> {
        let prefix = name.trim_end_matches(|last: char| last.is_ascii_digit());
        let number = name[prefix.len()..].parse::<u32>().ok();
        let in_scope = |scope: &Scope| match (scope.numbered.get(prefix), number) {
            (Some(&(first, count, ty)), Some(number)) if number < count => {
                Some(Name::Register(first + number * slots(ty), ty))
            }
            _ => scope.names.get(name).cloned(),
        };
        let found = self.scopes.iter().rev().find_map(in_scope).or_else(|| self.module.names.get(name).cloned());
        if let Some(Name::Symbol(symbol, _)) = found {
            self.module.program.symbols[symbol].is_used = true;
        }
        found.ok_or_else(|| format!("`{name}` is not declared"))
    }

    /// Notes a use of a label that may come later, and returns its index in the function's targets.
    pub fn use_label(&mut self, label: &'a str) -> usize {
        let index = self.function.targets.len();
        self.function.targets.push(0);
        self.scope().uses.push((label, index));
        index
    }

    pub fn add_slots(&mut self, count: u32) -> Slot {
        self.function.register_count += count;
        self.function.register_count - count
    }

    fn statement(&mut self) -> Result {
        match self.tokens().next()? {
            "{" => self.scopes.push(Scope::default()),
            "}" => self.close_scope()?,
            ";" => {}
            ".loc" => self.tokens().skip_line(),
            ".pragma" => self.tokens().skip_past(";")?,
            ".reg" => self.registers()?,
            ".local" => self.frame_variable(Role::Local)?,
            ".param" => self.frame_variable(Role::Argument)?,
            ".shared" => self.shared_variable()?,
            "@" => {
                let is_negated = self.tokens().eat("!");
                let name = self.tokens().identifier()?;
                let opcode = self.tokens().next()?;
                self.instruction(Some(if is_negated { Operand::Negated(name) } else { Operand::Name(name) }), opcode)?;
            }
            label if self.tokens().eat(":") => self.label(label)?,
            opcode => self.instruction(None, opcode)?,
        }
        Ok(())
    }

    fn instruction(&mut self, guard: Option<Operand<'a>>, opcode: &'a str) -> Result {
        let operands = self.tokens().list(";", Operand::parse)?;
        decode::instruction(self, guard, opcode, operands).map_err(|cause| format!("{opcode}: {cause}"))
    }

    fn close_scope(&mut self) -> Result {
        let scope = self.scopes.pop().unwrap_or_default();
        for (label, index) in scope.uses {
            match (scope.labels.get(label), self.scopes.last_mut()) {
                (Some(&target), _) => self.function.targets[index] = target,
                (None, Some(outer)) => outer.uses.push((label, index)),
                (None, None) => return Err(format!("the label `{label}` is not defined")),
            }
        }
        Ok(())
    }

    fn registers(&mut self) -> Result {
        let word = self.tokens().next()?;
        let ty = word.strip_prefix('.').and_then(Type::named).ok_or_else(|| format!("`{word}` is not a type"))?;
        let declarations = self.tokens().list(";", |tokens| {
            let name = tokens.identifier()?;
            if !tokens.eat("<") {
                return Ok((name, None));
            }
            let count = tokens.integer()?;
            tokens.expect(">").map(|()| (name, Some(count)))
        })?;
        for (name, count) in declarations {
            if count.unwrap_or(1).saturating_add(self.function.register_count.into()) > MOST_REGISTERS {
                return Err("too many registers".into());
            }
            let first = self.add_slots(count.unwrap_or(1) as u32 * slots(ty));
            match count {
                Some(count) => drop(self.scope().numbered.insert(name, (first, count as u32, ty))),
                None => self.declare(name, Name::Register(first, ty))?,
            }
        }
        Ok(())
    }

    fn frame_variable(&mut self, role: Role) -> Result {
        let Declarator { name, layout, .. } = Declarator::parse(self.tokens())?;
        self.tokens().expect(";")?;
        let function = &mut self.function;
        let index = function.parameters.len() + function.results.len() + function.locals.len();
        function.locals.push(layout);
        self.declare(name, Name::Frame(index, role, layout))
    }

    fn shared_variable(&mut self) -> Result {
        let declarator = Declarator::parse(self.tokens())?;
        let variable = self.module.variable(Space::Shared, &declarator)?;
        let symbol = self.module.add_symbol(declarator.name, variable);
        self.declare(declarator.name, Name::Symbol(symbol, Some(Space::Shared)))
    }

    fn label(&mut self, label: &'a str) -> Result {
        if self.tokens().eat(".callprototype") {
            let results = Declarator::layouts(&Declarator::parameters(self.tokens())?);
            self.tokens().expect("_")?;
            let parameters = Declarator::layouts(&Declarator::parameters(self.tokens())?);
            self.tokens().eat(".noreturn");
            self.tokens().expect(";")?;
            return self.declare(label, Name::Prototype(Rc::new([results, parameters])));
        }
        if self.tokens().eat(".branchtargets") {
            let labels = self.tokens().list(";", Tokens::identifier)?;
            let uses = labels.into_iter().map(|label| self.use_label(label)).collect();
            return self.declare(label, Name::Targets(uses));
        }
        self.products.clear();
        let here = self.function.code.len();
        self.scope().labels.insert(label, here).map_or(Ok(()), |_| Err(format!("the label `{label}` is defined twice")))
    }
}

fn slots(ty: Type) -> u32 {
    ty.width().div_ceil(64)
}
