//! Reads a module's directives, variables and function headers into a program. A name must be declared before its use.

use rustc_hash::FxHashMap;

use super::Result;
use super::body::{self, Name};
use super::lexer::{Tokens, parse_integer};
use super::operand::Literal;
use super::program::{Definition, Function, Layout, Program, Relocation, Symbol, Variable};
use super::types::{Space, Type};

const LARGEST_VARIABLE: u64 = 1 << 27;

pub fn parse(text: &str, program: &mut Program) -> Result {
    let mut module = Module { tokens: Tokens::new(text), program, names: FxHashMap::default(), level: (0, 0) };
    module.directives().map_err(|cause| format!("PTX line {}: {cause}", module.tokens.line()))
}

/// A module that is being read.
pub struct Module<'a> {
    pub tokens: Tokens<'a>,
    pub program: &'a mut Program,
    pub names: FxHashMap<&'a str, Name>,
    /// The PTX version and the architecture, such as `(78, 90)`.
    level: (u32, u32),
}

#[derive(Clone, Copy, PartialEq)]
enum Linkage {
    Internal,
    Visible,
    Weak,
    Extern,
}

/// A variable or parameter, from its alignment to its dimensions.
pub struct Declarator<'a> {
    pub name: &'a str,
    element: Type,
    pub layout: Layout,
}

impl<'a> Declarator<'a> {
    pub fn parse(tokens: &mut Tokens<'a>) -> Result<Declarator<'a>> {
        let (mut align, mut element, mut count, mut is_pointer) = (None, None, 1, false);
        while let Some(word) = tokens.peek().strip_prefix('.') {
            tokens.next()?;
            match word {
                // After `.ptr`, the space and the alignment describe what the pointer points at.
                "align" if is_pointer => drop(tokens.integer()?),
                _ if is_pointer && Space::named(word).is_some() => {}
                "ptr" => is_pointer = true,
                "align" => align = Some(tokens.integer()?),
                "attribute" => tokens.skip_past(")")?,
                "v2" => count = 2,
                "v4" => count = 4,
                _ => element = Some(Type::named(word).ok_or_else(|| format!("`.{word}` is not a type"))?),
            }
        }
        let element = element.filter(|ty| *ty != Type::PREDICATE).ok_or("a variable needs a type that has bytes")?;
        let mut size = count * element.bytes() as u64;
        let align = align.unwrap_or(size);
        let name = tokens.identifier()?;
        let is_array = tokens.peek() == "[";
        while tokens.eat("[") {
            size = if tokens.peek() == "]" { 0 } else { size.saturating_mul(tokens.integer()?) };
            tokens.expect("]")?;
        }
        if !align.is_power_of_two() || size.max(align) > LARGEST_VARIABLE {
            return Err(format!("`{name}` has a bad size or alignment"));
        }
        Ok(Declarator { name, element, layout: Layout { size: size as usize, align, is_array } })
    }

    /// A list of `.param` declarations in parentheses, if there is one.
    pub fn parameters(tokens: &mut Tokens<'a>) -> Result<Vec<Declarator<'a>>> {
        if !tokens.eat("(") {
            return Ok(Vec::new());
        }
        tokens.list(")", |tokens| tokens.expect(".param").and_then(|()| Declarator::parse(tokens)))
    }

    pub fn layouts(declarators: &[Declarator]) -> Vec<Layout> {
        declarators.iter().map(|declarator| declarator.layout).collect()
    }
}

impl<'a> Module<'a> {
    fn directives(&mut self) -> Result {
        self.level = (self.number_after(".version")?, self.number_after(".target")?);
        self.tokens.expect(".address_size")?;
        self.tokens.expect("64")?;
        while !self.tokens.peek().is_empty() {
            match self.tokens.next()? {
                ".file" => self.tokens.skip_line(),
                ".section" => self.tokens.skip_past("}")?,
                ".pragma" => self.tokens.skip_past(";")?,
                ".alias" => self.alias()?,
                ".visible" => self.tokens.next().and_then(|kind| self.item(kind, Linkage::Visible))?,
                ".weak" | ".common" => self.tokens.next().and_then(|kind| self.item(kind, Linkage::Weak))?,
                ".extern" => self.tokens.next().and_then(|kind| self.item(kind, Linkage::Extern))?,
                kind => self.item(kind, Linkage::Internal)?,
            }
        }
        Ok(())
    }

    /// Reads a line such as `.target sm_90a`, for its digits.
    fn number_after(&mut self, directive: &str) -> Result<u32> {
        self.tokens.expect(directive)?;
        let digits: String = self.tokens.next()?.matches(char::is_numeric).collect();
        self.tokens.skip_line();
        digits.parse().map_err(|_| format!("`{directive}` has no number"))
    }

    /// Refuses a feature that came after the module's PTX version or architecture.
    pub fn require(&self, (version, architecture): (u32, u32)) -> Result {
        if self.level.0 < version || self.level.1 < architecture {
            return Err(format!("this needs PTX {}.{} and sm_{architecture}", version / 10, version % 10));
        }
        Ok(())
    }

    fn item(&mut self, kind: &str, linkage: Linkage) -> Result {
        let space = match kind {
            ".entry" | ".func" => return self.function(kind == ".entry", linkage),
            ".global" => Space::Global,
            ".shared" => Space::Shared,
            ".const" => Space::Const,
            _ => return Err(format!("unexpected `{kind}`")),
        };
        let declarator = Declarator::parse(&mut self.tokens)?;
        let symbol = self.declare(declarator.name, Some(space), linkage)?;
        if linkage != Linkage::Extern {
            let variable = self.variable(space, &declarator)?;
            return self.define(symbol, variable, linkage);
        }
        if space == Space::Shared && declarator.layout.size == 0 {
            self.program.symbols[symbol].definition = Definition::DynamicShared { align: declarator.layout.align };
        }
        self.tokens.expect(";")
    }

    /// Adds a symbol that no name refers to yet.
    pub fn add_symbol(&mut self, name: &str, definition: Definition) -> usize {
        self.program.symbols.push(Symbol { name: name.into(), definition, is_weak: false, is_used: false });
        self.program.symbols.len() - 1
    }

    fn declare(&mut self, name: &'a str, space: Option<Space>, linkage: Linkage) -> Result<usize> {
        let symbol = match self.names.get(name) {
            Some(&Name::Symbol(symbol, earlier)) if earlier == space => return Ok(symbol),
            Some(_) => return Err(format!("`{name}` is declared as two kinds of thing")),
            None if linkage == Linkage::Internal => self.add_symbol(name, Definition::Missing),
            None if self.program.external.contains_key(name) => self.program.external[name],
            None => {
                let symbol = self.add_symbol(name, Definition::Missing);
                self.program.external.insert(name.into(), symbol);
                symbol
            }
        };
        self.names.insert(name, Name::Symbol(symbol, space));
        Ok(symbol)
    }

    fn define(&mut self, symbol: usize, definition: Definition, linkage: Linkage) -> Result {
        let symbol = &mut self.program.symbols[symbol];
        let is_weak = linkage == Linkage::Weak;
        if matches!(symbol.definition, Definition::Missing) || symbol.is_weak && !is_weak {
            (symbol.definition, symbol.is_weak) = (definition, is_weak);
        } else if !is_weak {
            return Err(format!("`{}` is defined twice", symbol.name));
        }
        Ok(())
    }

    /// Reads the name of a symbol and notes that it is used.
    fn reference(&mut self) -> Result<(usize, Option<Space>)> {
        let name = self.tokens.identifier()?;
        let Some(&Name::Symbol(symbol, space)) = self.names.get(name) else {
            return Err(format!("`{name}` is not declared"));
        };
        self.program.symbols[symbol].is_used = true;
        Ok((symbol, space))
    }

    fn alias(&mut self) -> Result {
        let (alias, _) = self.reference()?;
        self.tokens.expect(",")?;
        let (target, _) = self.reference()?;
        self.tokens.expect(";")?;
        self.define(alias, Definition::Alias(target), Linkage::Visible)
    }

    /// Reads the rest of a variable's definition, after its declarator.
    pub fn variable(&mut self, space: Space, declarator: &Declarator) -> Result<Definition> {
        let mut variable = Variable { space, layout: declarator.layout, initial: Vec::new(), relocations: Vec::new() };
        if space != Space::Shared && self.tokens.eat("=") {
            while self.tokens.peek() != ";" {
                if !["{", "}", ","].iter().any(|mark| self.tokens.eat(mark)) {
                    self.initial_element(&mut variable, declarator.element)?;
                }
            }
        }
        if variable.layout.size == 0 {
            variable.layout.size = variable.initial.len();
        } else if variable.initial.len() > variable.layout.size {
            return Err(format!("the initialiser of `{}` is too long", declarator.name));
        }
        self.tokens.expect(";")?;
        Ok(Definition::Variable(variable))
    }

    fn initial_element(&mut self, variable: &mut Variable, element: Type) -> Result {
        let (offset, size) = (variable.initial.len(), element.bytes());
        let first = self.tokens.peek();
        let mut bits = 0;
        if Literal::starts(first) {
            bits = Literal::parse(&mut self.tokens)?.bits(element)?;
            if self.tokens.eat("(") {
                let shift = parse_integer(first).unwrap_or(0).trailing_zeros();
                if !shift.is_multiple_of(8) || bits.checked_shr(shift) != Some(0xff) {
                    return Err(format!("`{first}` is not the mask of one byte"));
                }
                let (symbol, addend) = self.initial_address()?;
                variable.relocations.push(Relocation { offset, size: 1, symbol, addend, shift });
                self.tokens.expect(")")?;
                bits = 0;
            }
        } else if size == 4 || size == 8 {
            let (symbol, addend) = self.initial_address()?;
            variable.relocations.push(Relocation { offset, size, symbol, addend, shift: 0 });
        } else {
            return Err(format!("an address does not fit in {size} bytes"));
        }
        variable.initial.extend(&u128::from(bits).to_le_bytes()[..size]);
        Ok(())
    }

    /// Reads `name+offset` or `generic(name)+offset`, as a symbol and what to add to its address.
    fn initial_address(&mut self) -> Result<(usize, u64)> {
        let is_generic = self.tokens.eat("generic") && self.tokens.eat("(");
        let (symbol, space) = self.reference()?;
        let mut window = 0;
        if is_generic {
            window = space.map_or(0, Space::window);
            self.tokens.expect(")")?;
        }
        let offset = if self.tokens.peek() == "-" { self.tokens.integer()? } else { self.tokens.offset()? };
        Ok((symbol, window.wrapping_add(offset)))
    }

    fn function(&mut self, is_kernel: bool, linkage: Linkage) -> Result {
        let results = Declarator::parameters(&mut self.tokens)?;
        let name = self.tokens.identifier()?;
        let parameters = Declarator::parameters(&mut self.tokens)?;
        results.iter().chain(&parameters).try_for_each(|declarator| self.require(declarator.element.introduced()))?;
        let symbol = self.declare(name, None, linkage)?;
        let mut function = Function {
            name: name.into(),
            is_kernel,
            parameters: Declarator::layouts(&parameters),
            results: Declarator::layouts(&results),
            ..Function::default()
        };
        while self.tokens.peek().starts_with('.') {
            self.function_directive(&mut function)?;
        }
        if self.tokens.eat(";") {
            return Ok(());
        }
        let function = body::parse(self, function, &parameters, &results)?;
        self.define(symbol, Definition::Function(function), linkage)
    }

    fn function_directive(&mut self, function: &mut Function) -> Result {
        match self.tokens.next()? {
            ".noreturn" => function.is_noreturn = true,
            ".pragma" => self.tokens.skip_past(";")?,
            ".explicitcluster" | ".blocksareclusters" => {}
            ".maxntid" | ".reqntid" => function.max_threads = Some(self.product()?),
            ".minnctapersm" | ".maxnreg" | ".reqnctapercluster" | ".maxclusterrank" => drop(self.product()?),
            directive => return Err(format!("unknown directive `{directive}`")),
        }
        Ok(())
    }

    fn product(&mut self) -> Result<u64> {
        let mut product = self.tokens.integer()?;
        while self.tokens.eat(",") {
            product = product.saturating_mul(self.tokens.integer()?);
        }
        Ok(product)
    }
}
